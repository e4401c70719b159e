#include "core/host/local_host.h"
#include "core/host/tar_archive.h"
#include "core/host/transfer.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QStandardPaths>

using namespace tfb;
using namespace tfb::test;

// Folders to and from a host. tst_ssh sends them through a real sshd.
class TransferTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    LocalHost m_host;

    QString path(const QString &name) const { return m_sandbox->path(name); }

    // Returns how many bytes of files it took.
    qint64 send(const QString &from = "from", const QString &to = "there/to")
    {
        qint64 sent = 0;
        sendToHost(m_host, path(from), path(to), [&](qint64 done, qint64) {
            sent = done;
            return true;
        });
        return sent;
    }

    Finished compareWith(const QString &copy) const
    {
        return execute({"diff", "-r", "--no-dereference", path("from"), path(copy)});
    }

    QString unpackingError(TarWriter &tar) const
    {
        tar.finish();
        return errorOf([&] { unpackTar(m_sandbox->write("made.tar", tar.takeBytes()), path("inside")); });
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        QDir().mkpath(path("tmp"));
        qputenv("TMPDIR", path("tmp").toUtf8());
    }

    void cleanup()
    {
        qunsetenv("TMPDIR");
        m_sandbox.reset();
    }

    void modesLinksAndOddNamesGoThereAndBack()
    {
        m_sandbox->write("from/tool", "#!/bin/sh\n");
        m_sandbox->write("from/empty", {});
        m_sandbox->write("from/-rf/line\nbreak \\n é*", "odd");
        m_sandbox->write("from/" + QString(200, 'd') + '/' + QString(200, 'f'), "long");
        QDir().mkpath(path("from/hollow"));
        QFile::link("../tool", path("from/-rf/link"));
        QFile::link("nowhere", path("from/dangling"));
        send();
        VERIFY_STATUS(compareWith("there/to"), 0);
        QCOMPARE(QDir(path("there")).entryList({"to*"}), QStringList({"to", "to.sent"}));

        for (const char *folder : {"from/", "there/to/"})
            VERIFY_STATUS(execute({"ln", path(folder) + "/tool", path(folder) + "/same"}), 0);
        QDir().mkpath(path("real"));
        QFile::link("real", path("here"));
        fetchFolder(m_host, path("there/to"), path("here/back"));
        VERIFY_STATUS(compareWith("here/back"), 0);
        QVERIFY(QFileInfo(path("here/back/tool")).isExecutable());
        QVERIFY(QFileInfo(path("here/back/same")).isExecutable());
        QVERIFY(!QFileInfo(path("here/back/empty")).isExecutable());
        QCOMPARE(QDir(path("real")).entryList(QDir::Files), QStringList());
        QVERIFY(QDir(path("tmp")).isEmpty());
    }

    void onlyWhatHasChangedIsSentAgain()
    {
        for (const char *name : {"from/kept", "from/changed", "from/gone", "from/file", "from/folder/inner"})
            m_sandbox->write(name, "12345");
        QCOMPARE(send(), 25);
        QCOMPARE(send(), 0);

        m_sandbox->write("from/changed", "123");
        QFile::remove(path("from/gone"));
        QFile::remove(path("from/file"));
        m_sandbox->write("from/file/inner", "1");
        QDir(path("from/folder")).removeRecursively();
        m_sandbox->write("from/folder", "12");
        QCOMPARE(send(), 6);
        VERIFY_STATUS(compareWith("there/to"), 0);

        QFile::remove(path("from/kept"));
        QCOMPARE(send(), 0);
        VERIFY_STATUS(compareWith("there/to"), 0);
        QDir(path("there/to")).removeRecursively();
        QCOMPARE(send(), 6);
    }

    void oneFileIsSentUnderItsNewName()
    {
        m_sandbox->write("model.pb", "graph");
        send("model.pb", "there/-other name");
        QCOMPARE(readAll(path("there/-other name")), "graph");
    }

    void aLinkToAFileOutsideBecomesThatFile()
    {
        QDir().mkpath(path("from"));
        QFile::link(m_sandbox->write("outside", "content"), path("from/link"));
        send();
        QVERIFY(!QFileInfo(path("there/to/link")).isSymLink());
        QCOMPARE(readAll(path("there/to/link")), "content");
    }

    void aCancelledTransferKeepsWhatHasArrived()
    {
        constexpr qint64 size = 9'000'000;
        m_sandbox->write("from/first", QByteArray(size, 'a'));
        m_sandbox->write("from/second", QByteArray(size, 'b'));
        sendToHost(m_host, path("from"), path("there/to"),
                   [](qint64 done, qint64 total) { return done <= total / 2; });
        QCOMPARE(QDir(path("there/to")).entryList(QDir::Files), QStringList{"first"});
        QVERIFY(!QFile::exists(path("there/to.sending")));
        QCOMPARE(send(), size);
        VERIFY_STATUS(compareWith("there/to"), 0);
    }

    void aDamagedListRemovesNothingOutside()
    {
        m_sandbox->write("from/file", "1");
        send();
        const QString beside = m_sandbox->write("there/tools", "mine");
        m_sandbox->write("there/to.sent", "1-1-1 /../tools\n1-1-1 ols\n");
        send();
        QCOMPARE(readAll(beside), "mine");
    }

    void nothingIsUnpackedOutsideTheFolder()
    {
        TarWriter byName;
        byName.beginFile("../escaped", 0, false);
        VERIFY_CONTAINS(unpackingError(byName), "Cannot unpack");
        TarWriter throughLink;
        throughLink.addLink("up", "..");
        throughLink.beginFile("up/escaped", 0, false);
        VERIFY_CONTAINS(unpackingError(throughLink), "Cannot unpack");
        QVERIFY(!QFile::exists(path("escaped")));
    }

    void aMissingTarOrFolderIsNamed()
    {
        VERIFY_CONTAINS(errorOf([&] { fetchFolder(m_host, path("from"), path("back")); }), "has disappeared");
        m_sandbox->write("from/file", "1");
        QDir().mkpath(path("bin"));
        for (const char *program : {"bash", "cat", "rm"})
            QFile::link(QStandardPaths::findExecutable(program), path("bin") + '/' + program);
        const QByteArray usualPath = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", usualPath); });
        qputenv("PATH", path("bin").toUtf8());
        VERIFY_CONTAINS(errorOf([&] { send(); }), "has no tar");
        VERIFY_CONTAINS(errorOf([&] { fetchFolder(m_host, path("from"), path("back")); }), "has no tar");
    }
};

QTEST_GUILESS_MAIN(TransferTest)
#include "tst_transfer.moc"
