#include "core/base/files.h"
#include "core/planning/planning.h"
#include "core/probe/probe.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipe/profile.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

// What a machine that lacks tools is offered: the app's own micromamba, and packages that its system has.
class NoRootTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static HostFacts bareMachine(const QByteArray &os, const QByteArray &arch = "x86_64")
    {
        return goodMachine(R"({"os": )" + os + R"(, "arch": ")" + arch
                           + R"(", "tools": {"gcc": null, "g++": null,
            "clang": null, "nvcc": null, "bazel": null, "micromamba": null, "python3": "3.9.2"}})");
    }

    Inputs inputsFor(const QString &lines, const HostFacts &host) const
    {
        return gatherInputs(loadProfile(m_sandbox.write(
                                "p.toml", ("tensorflow = '2.21'\npractice = true\n" + lines).toUtf8())),
                            host);
    }

    static Step stepOf(const Inputs &inputs, const QString &id)
    {
        for (const Stage &stage : recipePlan(inputs).stages) {
            for (const Step &step : stage.steps) {
                if (step.id == id)
                    return step;
            }
        }
        failMissing("step " + id);
        return {};
    }

private slots:
    void theOfferOfMicromambaCuresEveryStop_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::newRow("zentf") << "recipe = 'zentf'";
        QTest::newRow("cuda") << "recipe = 'cuda'\n[cuda]\ncompute_capabilities = ['8.6']";
        QTest::newRow("power9") << "recipe = 'power9'";
    }

    void theOfferOfMicromambaCuresEveryStop()
    {
        QFETCH(QString, lines);
        Inputs inputs = inputsFor(lines, bareMachine(R"({"id": "debian", "version": "11"})"));
        const Checks before = recipeChecks(inputs);
        QVERIFY(firstStop(before) != nullptr);
        const Cure cure = firstStop(before)->cure.value_or(Cure());
        VERIFY_CONTAINS(cure.text(), "conda_tool");

        inputs.answers = withChanges(inputs.answers, cure.changes);
        const Checks after = recipeChecks(inputs);
        QCOMPARE(firstStop(after) != nullptr ? firstStop(after)->message : QString(), QString());
        const QString program = recipeSetup(inputs).workspace + "/tools/micromamba/bin/micromamba";
        VERIFY_CONTAINS(checkNamed(after, "micromamba").message, "The official micromamba");
        QCOMPARE(stepOf(inputs, "get-micromamba").command.argv.last(), program);
        QVERIFY(stepOf(inputs, "create-env").command.argv.contains(program));
    }

    void itIsNotOfferedWhereItCannotHelp()
    {
        const QByteArray debian = R"({"id": "debian", "version": "11"})";
        const auto isOffered = [&](const QString &lines, const HostFacts &host) {
            return checkNamed(recipeChecks(inputsFor("recipe = 'zentf'\n" + lines, host)), "python")
                .cure.has_value();
        };
        QVERIFY(!isOffered("environment = 'venv'", bareMachine(debian)));
        QVERIFY(!isOffered({}, bareMachine(debian, "s390x")));
        QVERIFY(!isOffered("python = '3.7'", bareMachine(debian)));
        m_sandbox.write("offline/conda/noarch/repodata.json", "{}");
        QVERIFY(!isOffered("offline_sources = 'offline'", bareMachine(debian)));
        m_sandbox.write("offline/micromamba-linux-64", {});
        QVERIFY(isOffered("offline_sources = 'offline'", bareMachine(debian)));
    }

    void aKeyChoosesAmongTheCondaTools()
    {
        const HostFacts host =
            goodMachine(R"({"tools": {"conda": "25.1"}, "tool_paths": {"conda": "/c/bin/conda"}})");
        QVERIFY(
            stepOf(inputsFor("recipe = 'zentf'", host), "create-env").command.argv.contains("micromamba"));
        QVERIFY(stepOf(inputsFor("recipe = 'zentf'\nconda_tool = 'conda'", host), "create-env")
                    .command.argv.contains("/c/bin/conda"));
        const Check absent =
            checkNamed(recipeChecks(inputsFor("recipe = 'zentf'\nconda_tool = 'mamba'", host)), "python");
        QCOMPARE(absent.level, Level::Stop);
        VERIFY_CONTAINS(absent.message, "mamba, which is not installed");
        const Inputs badMirror =
            inputsFor("recipe = 'zentf'\nconda_tool = 'own'\nmicromamba_mirror = '--config=x'", host);
        QCOMPARE(checkNamed(recipeChecks(badMirror), "micromamba").level, Level::Stop);
    }

    void aMicromambaThatIsNotThePinnedOneIsDiscarded()
    {
        for (const char *platform : {"64", "aarch64", "ppc64le"})
            m_sandbox.write(QString("mirror/micromamba-linux-") + platform, "#!/bin/sh\n");
        const QString script = m_sandbox.write("fetch.sh", resourceText("host/fetch_micromamba.sh").toUtf8());
        const Finished wrong =
            execute({script, m_sandbox.path("tools/micromamba"), m_sandbox.path("mirror")});
        VERIFY_STATUS(wrong, 3);
        VERIFY_CONTAINS(wrong.out, "so it was discarded");
        const Finished absent =
            execute({script, m_sandbox.path("tools/micromamba"), m_sandbox.path("nowhere")});
        VERIFY_STATUS(absent, 1);
        QVERIFY(QDir(m_sandbox.path("tools")).isEmpty());
    }

    void adviceNamesOnlyPackagesThatHelpThere_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("gcc");
        QTest::newRow("Debian 11") << "debian"
                                   << "11"
                                   << ""
                                   << "";
        QTest::newRow("Debian 12") << "debian"
                                   << "12"
                                   << "sudo apt install python3.11-venv"
                                   << "";
        QTest::newRow("Debian 13") << "debian"
                                   << "13"
                                   << "sudo apt install python3.13-venv"
                                   << "sudo apt install g++";
        QTest::newRow("Ubuntu 22.04") << "ubuntu"
                                      << "22.04"
                                      << "sudo apt install python3.10-venv"
                                      << "";
        QTest::newRow("Rocky 8") << "rocky"
                                 << "8.10"
                                 << "sudo dnf install python3.11"
                                 << "sudo dnf install gcc-toolset-13 && source /opt/rh/gcc-toolset-13/enable";
        QTest::newRow("Fedora") << "fedora"
                                << "42"
                                << "sudo dnf install python3.11"
                                << "sudo dnf install gcc-c++";
    }

    void adviceNamesOnlyPackagesThatHelpThere()
    {
        QFETCH(QString, id);
        QFETCH(QString, version);
        const QString os = QString(R"({"id": "%1", "version": "%2", "family": "%1"})").arg(id, version);
        const Checks checks = recipeChecks(inputsFor("recipe = 'zentf'", bareMachine(os.toUtf8())));
        QTEST(checkNamed(checks, "python").command, "python");
        QTEST(checkNamed(checks, "gcc").command, "gcc");
    }

    void aProgramThatIsTooOldIsNotCuredByItsOwnPackage()
    {
        const Inputs inputs = inputsFor(
            "recipe = 'zentf'", goodMachine(R"({"os": {"version": "22.04"}, "tools": {"git": "1.8"}})"));
        QCOMPARE(installCommand(inputs, {{"git", Version(2, 18)}, {"cmake", Version(3, 25)}, {"ninja", {}}}),
                 "sudo apt install ninja-build");
        QCOMPARE(installClangCommand(inputs, 18), QString());
    }

    void aToolsetIsFoundOffThePath()
    {
        const QString bin = "rh/gcc-toolset-16/root/usr/bin/";
        const QString gcc = m_sandbox.write(bin + "gcc", "#!/bin/sh\necho 16.1.1\n");
        m_sandbox.write(bin + "g++", "#!/bin/sh\n");
        const QString probe = probeScript().replace("/opt/rh", m_sandbox.path("rh"));
        const Tool found = parseProbe(execute({"bash", "-c", probe}).out).tool("gcc-16");
        QCOMPARE(found.path, gcc);
        QCOMPARE(found.version, Version(16, 1, 1));
    }
};

QTEST_GUILESS_MAIN(NoRootTest)
#include "tst_no_root.moc"
