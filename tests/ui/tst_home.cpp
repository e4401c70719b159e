#include "app/gui/main_window.h"
#include "core/base/paths.h"
#include "core/history/disk_use.h"
#include "core/history/source_copies.h"
#include "core/source/mirror.h"
#include "tests/support/gui.h"
#include "tests/support/histories.h"
#include "tests/support/servers.h"
#include "ui/history/runs_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace tfb;
using namespace tfb::test;

// Home, its list of runs, and the page of disk use.
class HomeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;

    // Once it has rows. Its model is put under the tester.
    QTreeView *listNamed(const QString &name) const
    {
        waitUntil([&] {
            return shown<QTreeView>(*m_window, name) != nullptr
                   && shown<QTreeView>(*m_window, name)->model()->rowCount() > 0;
        });
        auto *view = m_window->findChild<QTreeView *>(name);
        new QAbstractItemModelTester(view->model(), view);
        return view;
    }

    static QStringList column(const QTreeView *view, int number)
    {
        QStringList texts;
        for (int row = 0; row < view->model()->rowCount(); ++row)
            texts << view->model()->index(row, number).data().toString();
        return texts;
    }

    static bool chooseRow(QTreeView *view, const QString &start)
    {
        QModelIndexList found;
        waitUntil([&] {
            found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, start);
            return !found.isEmpty();
        });
        view->setCurrentIndex(found.value(0));
        return !found.isEmpty();
    }

    QString labelText(const QString &name) const { return shown<QLabel>(*m_window, name)->text(); }

    bool deleteChosen() const
    {
        return clickAndAnswer(*m_window, "deleteStored", [](QWidget &dialog) { click(dialog, "confirm"); })
               && changesHaveEnded();
    }

    QString storeSourceCopy() const
    {
        QString folder = mirrorPath("https://example.org/project.git");
        m_sandbox->write(folder + "/FETCH_HEAD",
                         "abc\tnot-for-merge\tbranch 'main' of https://example.org/project\n");
        m_sandbox->write(folder + "/objects/pack", QByteArray(3 << 20, 'x'));
        return folder;
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1024, 640);
        m_window->show();
    }

    void cleanup()
    {
        QVERIFY(changesHaveEnded());
        m_window.reset();
        m_sandbox.reset();
    }

    void aMachineIsDescribedInOneLine()
    {
        HostFacts facts;
        QCOMPARE(machineLine(facts), "");
        facts.cpuModel = "AMD Ryzen 9 7950X 16-Core Processor";
        facts.memoryGib = 63.6;
        facts.gpus = {{.name = "NVIDIA GeForce RTX 5080", .computeCapability = "12.0", .driver = {}}};
        facts.osId = "ubuntu";
        facts.osVersion = "24.04";
        QCOMPARE(machineLine(facts), "Ryzen 9 7950X, 64 GiB of memory · RTX 5080 · Ubuntu 24.04");
        facts.hiddenGpus = *facts.gpus;
        facts.cores = 16;
        VERIFY_CONTAINS(machineLine(facts), QRegularExpression("7950X, 16 core.* · 2 × RTX 5080 · "));
        facts = {};
        facts.cpuModel = "Intel(R) Xeon(R) CPU E5-2680 v4 @ 2.40GHz";
        facts.gpus = QList<Gpu>();
        QCOMPARE(machineLine(facts), "Intel Xeon E5-2680 v4 · no NVIDIA GPU");
    }

    void theMachineIsProbedOnceAndAnEmptyHistoryIsLeftOut()
    {
        QVERIFY(shown<QPushButton>(*m_window, "newBuild")->isEnabled());
        QVERIFY(waitUntil([&] { return labelText("machineLine").contains("GiB of memory"); }));
        QCOMPARE(shown<QTreeView>(*m_window, "runs"), nullptr);
        QVERIFY(click(*m_window, "diskUse"));
        QVERIFY(click(*m_window, "allRuns"));
        VERIFY_CONTAINS(m_window->centralWidget()->findChild<QLabel *>("machineLine")->text(),
                        "GiB of memory");
    }

    // The packages get the library through the command's link.
    void theWindowOpensWithoutLoadingLibgit2()
    {
        VERIFY_LACKS(execute({"ldd", PROGRAM_FOLDER "/tfbuild-gui"}).out, "libgit2");
        VERIFY_CONTAINS(execute({"ldd", tfbuildProgram}).out, "libgit2");
    }

    void theTitleFollowsThePage()
    {
        QCOMPARE(m_window->windowTitle(), "TF Build Assistant");
        QVERIFY(click(*m_window, "diskUse"));
        QCOMPARE(m_window->windowTitle(), "Disk use – TF Build Assistant");
        m_window->centralWidget()->setWindowTitle("a[*]b");
        QCOMPARE(m_window->windowHandle()->title(), "a[*]b – TF Build Assistant");
        m_window->showStart();
        QCOMPARE(m_window->windowTitle(), "TF Build Assistant");
    }

    void theModelChangesOnlyWhatDiffers()
    {
        const auto runs = [](const QList<int> &numbers) {
            QList<RunSummary> list;
            for (const int number : numbers) {
                list.emplace_back().folder = QString::number(100'000 + number);
                list.last().title = QString::number(number);
            }
            return list;
        };
        RunsModel model(nullptr);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &RunsModel::modelReset);
        model.setRuns(runs({8, 6, 5, 4, 2}));
        const QPersistentModelIndex chosen = model.index(2, 0);
        QList<int> many(10'000);
        std::iota(many.rbegin(), many.rend(), 0);
        for (const QList<int> &numbers : {QList{9, 8, 7, 5, 3, 1, 0}, many, QList{5}}) {
            model.setRuns(runs(numbers));
            QCOMPARE(chosen.data(), "5");
            QCOMPARE(chosen.row(), numbers.indexOf(5));
            QCOMPARE(model.rowCount(), numbers.size());
        }
        QCOMPARE(resets.count(), 0);
    }

    void theChosenRunStaysChosenAndRunsCanBeSearched()
    {
        const LongHistory history(*m_sandbox, 8, shortJournal());
        nameRun(findRun("000003"), "For the thesis");
        QTreeView *list = listNamed("runs");
        QVERIFY(chooseRow(list, "For the thesis"));
        QCOMPARE(column(list, RunsModel::StateColumn).first(), "Failed");
        QCOMPARE(column(list, RunsModel::WhereColumn).first(), "This machine");
        QCOMPARE(column(list, RunsModel::TimeColumn).first(), "5 s");
        QCOMPARE(labelText("runDetails"), "A short run (run 20200101-000003)\nIt broke.");
        QCOMPARE(shown<QLineEdit>(*m_window, "runFilter"), nullptr);

        storeRun(*m_sandbox, "20300101");
        QTRY_COMPARE(list->model()->rowCount(), 9);
        QCOMPARE(list->currentIndex().data(), "For the thesis");
        QVERIFY(type(*m_window, "runFilter", "no such run"));
        QVERIFY(!shown<QPushButton>(*m_window, "deleteRun")->isEnabled());
        QVERIFY(type(*m_window, "runFilter", "THESIS"));
        QCOMPARE(column(list, 0), {"For the thesis"});
        VERIFY_CONTAINS(labelText("runDetails"), "000003");
        QCOMPARE(m_window->size(), QSize(1024, 640));
    }

    void f2RenamesTheChosenRun()
    {
        const RunFolder folder = storeRun(*m_sandbox, "old");
        QTreeView *list = listNamed("runs");
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTimer::singleShot(0, list, [] {
            type(*QApplication::activeModalWidget(), "runName", "<b>Mine</b>");
            click(*QApplication::activeModalWidget(), "saveName");
        });
        QTest::keyClick(list, Qt::Key_F2);
        QTRY_COMPARE(column(list, 0), QStringList("<b>Mine</b>"));
        QCOMPARE(folder.name(), "<b>Mine</b>");
        VERIFY_CONTAINS(list->currentIndex().data(Qt::ToolTipRole).toString(), "&lt;b&gt;");
    }

    void theDiskPageShowsEverythingAndDeletesAfterAsking()
    {
        const QString root = m_sandbox->path("elsewhere");
        const RunState run = readRun(findRun(m_sandbox->verify("prove", "workspace_root = '" + root + "'")));
        nameRun({run.folder}, "Mine");
        m_sandbox->write(run.plan.workspace + "/large", QByteArray(2 << 20, 'x'));
        const QString notOurs = m_sandbox->write(root + "/thesis/data", QByteArray(4 << 20, 'x'));
        const QString source = storeSourceCopy();
        QVERIFY(click(*m_window, "diskUse"));
        QTreeView *list = listNamed("stored");
        QCOMPARE(column(list, 0).mid(0, 2), QStringList({"Source code from https://example.org/project",
                                                         "Workspace of the run “Mine”"}));
        QVERIFY(column(list, 0).contains("The run “Mine”, with its log"));
        VERIFY_CONTAINS(labelText("storageTotal"), "Total: 5.");
        VERIFY_CONTAINS(labelText("storageCost"), "downloaded again");
        QCOMPARE(m_window->size(), QSize(1024, 640));

        QVERIFY(clickAndAnswer(*m_window, "deleteStored", [](QWidget &dialog) { dialog.close(); }));
        QVERIFY(QFile::exists(source));
        QVERIFY(deleteChosen());
        QCOMPARE(QDir(mirrorsFolder()).entryList({"*.git*"}), QStringList());
        QVERIFY(chooseRow(list, "Workspace") && deleteChosen());
        QVERIFY(!QFile::exists(run.plan.workspace) && QFile::exists(run.plan.result));
        QVERIFY(chooseRow(list, "Result of the run “Mine”") && deleteChosen());
        QVERIFY(!QFile::exists(run.plan.result) && !QFile::exists(run.folder));
        QVERIFY(QFile::exists(notOurs));
    }

    void sharedFilesAreCountedOnce()
    {
        const RunState run = readRun(findRun(m_sandbox->verify("prove")));
        const QString library = m_sandbox->write(run.plan.workspace + "/library", QByteArray(6 << 20, 'x'));
        VERIFY_STATUS(execute({"ln", library, run.plan.result + "/library"}), 0);
        QVERIFY(click(*m_window, "diskUse"));
        QCOMPARE(column(listNamed("stored"), 0).first(), "Files that results and workspaces share");
        VERIFY_CONTAINS(labelText("storageTotal"), "Total: 6.");
        QVERIFY(!shown<QPushButton>(*m_window, "deleteStored")->isEnabled());
    }

    void whatIsInUseOrNotTheAppsIsNotDeleted()
    {
        const RunState forgotten = readRun(findRun(m_sandbox->verify("prove")));
        QVERIFY(QDir(forgotten.folder).removeRecursively());
        const QString source = storeSourceCopy();
        const QString foreign = QFileInfo(m_sandbox->write(mirrorsFolder() + "/mine.git/file", {})).path();
        VERIFY_CONTAINS(errorOf([&] { deleteSourceCopy(foreign); }), "is not a copy");
        tfbuild({"verify", m_sandbox->profile({}), "--python", m_sandbox->fakePython("hold"), "--detach"});
        VERIFY_CONTAINS(errorOf([&] { deleteSourceCopy(source); }), "may be using");

        QVERIFY(click(*m_window, "diskUse"));
        QTreeView *list = listNamed("stored");
        for (const QString &title :
             QStringList{"Source code", "Workspace", "The run", "Result of the run “" + forgotten.id}) {
            QVERIFY(chooseRow(list, title));
            QVERIFY2(!shown<QPushButton>(*m_window, "deleteStored")->isEnabled(), qPrintable(title));
        }
        QVERIFY(QFile::exists(source) && QFile::exists(foreign));
    }

    void anotherMachineIsReachedOnlyOnceItIsChosen()
    {
        SshServer server(*m_sandbox);
        const QString root = "workspace_root = '" + m_sandbox->path("there") + "'\n";
        m_sandbox->verify("exit 1", server.profileLines() + root + "jobs = 3");
        const RunState run = readRun(findRun(m_sandbox->verify("prove", server.profileLines() + root)));
        QCOMPARE(machinesUsed().size(), 2);
        server.cut();
        server.start();
        const int logins = server.logins();
        QVERIFY(click(*m_window, "diskUse"));
        QTreeView *list = listNamed("stored");
        QTRY_COMPARE(shown<QComboBox>(*m_window, "storageMachine")->count(), 2);
        QCOMPARE(column(list, 0).filter("Result"), QStringList());
        QCOMPARE(server.logins(), logins);

        QVERIFY(choose(*m_window, "storageMachine", 1));
        QVERIFY(chooseRow(list, "Workspace") && deleteChosen());
        QVERIFY(!QFile::exists(run.plan.workspace) && QFile::exists(run.plan.result));
        QVERIFY(chooseRow(list, "Result"));

        server.cut();
        QVERIFY(click(*m_window, "measureAgain"));
        QVERIFY(bannerSays(*m_window, "storageProblems", "server"));
        QCOMPARE(labelText("storageTotal"), "");
    }
};

QTEST_MAIN(HomeTest)
#include "tst_home.moc"
