#include "app/gui/main_window.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"

#include <QLabel>
#include <QRegularExpression>

using namespace tfb;
using namespace tfb::test;

// A practice result, while other builds from its source folder come and go.
class LifetimeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_source;
    RunState m_first;

    Finished build() const
    {
        return tfbuild({"run", m_sandbox.profile("practice = true\nsource = 'source'"), "--json"});
    }

    // What to show unless the run's script gives a Python in which the plug-in multiplies right.
    static QByteArray productFault(const RunState &run)
    {
        const QString program =
            "import tensorflow as tf\n"
            "print(tf.function(lambda x: tf.matmul(x, x) + 1)(tf.fill((2, 2), 3.0))[0, 0].numpy())";
        const Finished done =
            execute({"bash", "-c", R"(source "$0" && python -c "$1")", run.artifacts.value(0).path, program});
        return textFault(done.out, "19.0", true)
               + textFault(done.err, "Practice plug-in operations are on", true);
    }

    // What each folder takes beyond those before it.
    static QList<qint64> addedSizes(const QStringList &folders)
    {
        QList<qint64> sizes;
        for (const QString &line :
             execute(QStringList{"du", "-s"} + folders).out.split('\n', Qt::SkipEmptyParts))
            sizes << line.section('\t', 0, 0).toLongLong();
        return sizes;
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        m_source = makeRepository(m_sandbox);
        VERIFY_STATUS(build(), 0);
        m_first = readRun(findRun("last"));
    }

    void aWrongBuildFromTheSameFolderLeavesItRight()
    {
        const QString kernel = m_source + "/tensorflow_plugin/src/kernel.cc";
        m_sandbox.write(kernel, readAll(kernel).replace("= sum;", "= sum * 2;").toUtf8());
        commitAll(m_source);
        const Finished wrong = build();
        VERIFY_STATUS(wrong, 3);
        QCOMPARE(wrong.json()["cause"], "numbers");
        VERIFY_NO_FAULT(productFault(m_first));
        QVERIFY(readRun({m_first.folder}).isVerified());

        const QString script = readRun(findRun("last")).plan.result + "/activate.sh";
        VERIFY_CONTAINS(execute({"bash", "-c", R"(source "$0")", script}).err, "has not passed its proof");
    }

    void aRepeatBuildsTheFirstCommitAndAddsLittleDisk()
    {
        const Finished done = tfbuild({"repeat", m_first.id});
        VERIFY_STATUS(done, 0);
        VERIFY_CONTAINS(done.out, "but a different commit will be built");
        const QList<qint64> sizes = addedSizes({m_first.plan.result, readRun(findRun("last")).plan.result});
        QCOMPARE(sizes.size(), 2);
        QVERIFY2(sizes[1] * 10 < sizes[0], qPrintable(QString("%1 and %2 KiB").arg(sizes[0]).arg(sizes[1])));
    }

    void itOutlivesItsWorkspaceAndTheOtherResults()
    {
        VERIFY_STATUS(tfbuild({"clear", m_first.plan.workspace.section('/', -1)}), 0);
        QVERIFY(!QFile::exists(m_first.plan.workspace));
        VERIFY_STATUS(tfbuild({"delete", "last"}), 0);
        VERIFY_STATUS(tfbuild({"delete", "last"}), 0);
        QCOMPARE(QDir(m_first.plan.result + "/..").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 {m_first.id});
        VERIFY_NO_FAULT(productFault(m_first));
    }

    void itsKernelAndAddedPackagesAreNamedAndGoWithIt()
    {
        qputenv("JUPYTER_DATA_DIR", m_sandbox.path("jupyter").toUtf8());
        MainWindow window;
        window.show();
        QVERIFY(click(window, "openRun"));
        QVERIFY(click(window, "addKernel"));
        QVERIFY(waitUntil(
            [&] { return window.findChild<QLabel *>("actionStatus")->text().contains("now offers"); }, 300));
        const QString kernel = m_sandbox.path("jupyter/kernels/tfbuild-" + m_first.id);
        VERIFY_CONTAINS(readAll(kernel + "/kernel.json"), m_first.plan.result + "/activate.sh");

        const Finished deleted = tfbuild({"delete", m_first.id});
        VERIFY_CONTAINS(deleted.out,
                        QRegularExpression("added to that result: ipykernel.\n.*Jupyter kernel"));
        QVERIFY(!QFile::exists(kernel));
        QVERIFY(!QFile::exists(m_first.plan.result));
    }
};

QTEST_MAIN(LifetimeTest)
#include "tst_lifetime.moc"
