#include "tests/support/sandbox.h"

#include <QDir>
#include <QProcess>
#include <QTcpServer>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace tfb;
using namespace tfb::test;

// The real tfbuild-gui, on an X server of its own, ends when its window is closed.
class QuittingTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QProcess m_xServer;
    QString m_display;
    QProcess m_app;

    // The app's descendants inherit this, so they are found even after it has gone.
    QString marker() const { return "TFBUILD_TEST_QUITTING=" + m_sandbox.path(); }

    QList<qint64> processesOfTheApp() const
    {
        QList<qint64> found;
        for (const QString &pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            if (readIfThere("/proc/" + pid + "/environ").contains(marker()))
                found << pid.toLongLong();
        }
        return found;
    }

    void startApp(const QStringList &arguments)
    {
        const QStringList variables{marker(), "DISPLAY=" + m_display, "QT_QPA_PLATFORM=xcb",
                                    "PATH=" + m_sandbox.path("bin") + ':' + qEnvironmentVariable("PATH")};
        m_app.start("env", variables + QStringList{PROGRAM_FOLDER "/tfbuild-gui"} + arguments);
    }

    Finished xdotool(const QStringList &arguments) const
    {
        return execute(QStringList{"timeout", "30", "xdotool"} + arguments, {{"DISPLAY", m_display}});
    }

    void closeTheWindowAndVerifyThatNothingIsLeft()
    {
        VERIFY_STATUS(xdotool({"search", "--sync", "--onlyvisible", "--name", "TF Build Assistant$",
                               "windowfocus", "--sync"}),
                      0);
        QVERIFY(processesOfTheApp().contains(m_app.processId()));
        // Qt takes up the focus a moment after the X server has given it.
        QTest::qWait(500);
        VERIFY_STATUS(xdotool({"key", "ctrl+w"}), 0);
        QVERIFY(m_app.waitForFinished(2000));
        QCOMPARE(m_app.exitStatus(), QProcess::NormalExit);
        QCOMPARE(m_app.exitCode(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(processesOfTheApp(), QList<qint64>(), 500);
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT("Xvfb");
        m_xServer.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        QVERIFY2(m_xServer.waitForReadyRead(), "These tests need Xvfb and xdotool.");
        m_display = ':' + m_xServer.readAll().trimmed();
    }

    void cleanup()
    {
        m_app.kill();
        m_app.waitForFinished();
        for (const qint64 pid : processesOfTheApp())
            killProcess(pid);
    }

    void cleanupTestCase()
    {
        m_xServer.terminate();
        m_xServer.waitForFinished();
    }

    void whileNvidiaSmiHangs()
    {
        const QString program =
            m_sandbox.write("bin/nvidia-smi", "#!/bin/bash\ntouch \"$0.hangs\"\nsleep 600\n");
        startApp({m_sandbox.profile("practice = true")});
        QVERIFY(waitUntil([&] { return QFile::exists(program + ".hangs"); }));
        closeTheWindowAndVerifyThatNothingIsLeft();
    }

    void whileAnSshServerNeverAnswers()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString config =
            m_sandbox.write("ssh_config", "Host silent\nHostName 127.0.0.1\nPort "
                                              + QByteArray::number(silent.serverPort()) + '\n');
        startApp({"--ssh-config", config, m_sandbox.profile("practice = true\nhost = 'silent'")});
        QVERIFY(waitUntil([&] { return silent.hasPendingConnections(); }));
        closeTheWindowAndVerifyThatNothingIsLeft();
    }

    void whileAReadCannotBeInterrupted()
    {
        const QByteArray pipe = QFile::encodeName(m_sandbox.path("silent.toml"));
        QCOMPARE(mkfifo(pipe.constData(), S_IRUSR | S_IWUSR), 0);
        startApp({QFile::decodeName(pipe)});
        // This succeeds once the app has the other end open. Nothing is ever written.
        int writer = -1;
        QVERIFY(waitUntil([&] {
            writer = open(pipe.constData(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
            return writer >= 0;
        }));
        closeTheWindowAndVerifyThatNothingIsLeft();
        close(writer);
    }
};

QTEST_GUILESS_MAIN(QuittingTest)
#include "tst_quitting.moc"
