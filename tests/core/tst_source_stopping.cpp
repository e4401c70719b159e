#include "core/base/stopping.h"
#include "core/source/export.h"
#include "core/source/mirror.h"
#include "core/source/tree.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// Reading and copying sources ends on request, and the "git status" that allows this agrees with git's.
class SourceStoppingTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_repository = makeRepository(m_sandbox);

    static Checkout checkoutOf(const QString &folder)
    {
        Checkout checkout;
        checkout.location = folder;
        readCheckout(checkout, [](const Tree &) {});
        return checkout;
    }

private slots:
    void aStopRequestEndsTheWork()
    {
        std::stop_source stop;
        const Stoppable stoppable(stop.get_token());
        stop.request_stop();

        QVERIFY_THROWS_EXCEPTION(WorkStopped, checkoutOf(m_repository));
        QVERIFY_THROWS_EXCEPTION(WorkStopped, folderDigest(m_repository));

        QVERIFY_THROWS_EXCEPTION(WorkStopped, exportCommit(m_repository, "main", m_sandbox.path("exported")));
        QVERIFY(QDir(m_sandbox.path("exported")).isEmpty());

        const QString url = "file://" + m_repository;
        QVERIFY_THROWS_EXCEPTION(WorkStopped, updateMirror(url, [](int, int) { return true; }));
        QVERIFY(!QFile::exists(mirrorPath(url)));
    }

    void uncommittedChangesAreFound_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isChanged");
        QTest::newRow("clean") << "true" << false;
        QTest::newRow("touched") << "touch -d tomorrow tracked" << false;
        QTest::newRow("ignored") << "echo junk >>.git/info/exclude; touch junk" << false;
        QTest::newRow("submodule") << "git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),sub"
                                   << false;
        QTest::newRow("edited") << "echo more >>tracked" << true;
        QTest::newRow("staged") << "echo more >>tracked; git add tracked" << true;
        QTest::newRow("removed") << "rm tracked" << true;
        QTest::newRow("untracked") << "mkdir new; touch new/file" << true;
    }

    void uncommittedChangesAreFound()
    {
        QFETCH(QString, script);
        QFETCH(bool, isChanged);
        const QString name = QTest::currentDataTag();
        const QString clone = m_sandbox.path(name);
        test::runGit(m_sandbox.path(), {"clone", "-q", m_repository, name});
        m_sandbox.write(name + "/tracked", "text\n");
        commitAll(clone);
        VERIFY_STATUS(execute({"bash", "-ec", "cd \"$0\"; " + script, clone}), 0);

        const Checkout checkout = checkoutOf(clone);
        QCOMPARE(checkout.kind, Checkout::Kind::Git);
        QCOMPARE(checkout.hasUncommittedChanges, isChanged);
    }
};

QTEST_GUILESS_MAIN(SourceStoppingTest)
#include "tst_source_stopping.moc"
