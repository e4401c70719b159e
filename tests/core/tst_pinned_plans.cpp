// Workspace names and step fingerprints are stored data: if they change, a resumed run does its steps again.
// After a change that is meant, run this suite with TFBUILD_UPDATE_PINS=1 and read the diff of tests/plans.

#include "core/base/application.h"
#include "core/base/files.h"
#include "core/recipe/profile.h"
#include "tests/support/plans.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

namespace {

const StringMap pinnedMachines{
    {"amd", "{}"},
    {"old-debian", R"({"os": {"id": "debian", "version": "12"}, "glibc": "2.36", "memory_gib": 8,
        "tools": {"gcc": "12.2.0", "g++": "12.2.0", "bazel": null}})"},
    {"rhel", R"({"os": {"id": "rocky", "version": "9.4", "family": "rhel"},
        "tools": {"micromamba": null, "bazel": null, "javac": "21.0.4", "mvn": "3.9.6"}})"},
    {"blackwell", R"({"gpus": [{"name": "RTX 5080", "compute_capability": "12.0", "driver": "580.65"}],
        "tools": {"clang": "20.1.2", "nvcc": null}})"},
    {"login-node", R"({"name": "login1", "home": "/home/user", "tools": {"sbatch": "23.11.4"},
        "tool_paths": {"sbatch": "/opt/slurm/bin/sbatch"}})"},
    {"power", R"({"arch": "ppc64le", "os": {"id": "rhel", "version": "8.10", "family": "rhel"},
        "tools": {"gcc": "8.5.0", "g++": "8.5.0", "bazel": null, "javac": "21.0.4",
            "zip": "3.0", "unzip": "6.0", "which": "2.21"}})"}};

// What a run does besides building afresh.
void setSituation(Inputs &inputs, const QString &situation)
{
    const QString result = "/srv/tf/tfbuild-results/earlier";
    if (situation == "verify" || situation == "install")
        inputs.existingPython = "/opt/env/bin/python";
    if (situation == "package")
        inputs.existingPackage = "/opt/package";
    if (situation == "install")
        inputs.reuse = {.action = Reuse::Action::Install, .run = "earlier", .result = result};
    if (situation == "prove")
        inputs.reuse = {
            .action = Reuse::Action::Prove, .run = "earlier", .result = result, .benchmarks = true};
    if (situation == "unpack")
        inputs.reuse = {.action = Reuse::Action::Unpack, .result = result, .oldEnvironment = "/old/env"};
    if (situation == "mend")
        inputs.reuse = {.action = Reuse::Action::Mend, .run = "earlier", .oldEnvironment = "/old/env"};
    if (situation == "other-node")
        inputs.computeNode = goodMachine(pinnedMachines["power"].toUtf8());
    inputs.distrustsCaches = situation == "cleared-caches";
}

QString stepLine(const QString &stage, const Step &step)
{
    return QStringList{step.fingerprint(), stage, step.id}.join(' ') + ": " + step.title;
}

QString pinOf(const Inputs &inputs)
{
    QStringList lines{runTitle(inputs.answers, inputs.onlyVerifies(), inputs.reuse), {}};
    const Checks checks = recipeChecks(inputs);
    for (const Check &check : checks) {
        const QString cure = check.cure ? check.cure->text() : QString();
        lines << QStringList{levelId(check.level), check.id + ':', check.message, check.fix(), cure}
                     .join(' ')
                     .simplified();
    }
    if (firstStop(checks) != nullptr)
        return lines.join('\n') + '\n';

    const Plan plan = recipePlan(inputs);
    lines << QString() << "workspace " + plan.workspace << "claim " + plan.claim;
    for (const QString &kind : plan.artifacts.keys())
        lines << "artifact " + kind + ' ' + plan.artifacts[kind];
    lines << QString();
    for (const Stage &stage : plan.stages) {
        for (const Step &step : stage.steps)
            lines << stepLine(stage.id, step);
    }
    for (const Step &step : plan.cleanup)
        lines << stepLine("cleanup", step);
    return lines.join('\n') + '\n';
}

} // namespace

class PinnedPlansTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static Inputs rowInputs()
    {
        QFETCH(QString, lines);
        QFETCH(QString, machine);
        QFETCH(QString, situation);
        const QString name = QTest::currentDataTag();
        const QString profile = QString("recipe = '%1'\nworkspace_root = '/srv/tf'\n%2")
                                    .arg(name.left(name.indexOf('-')), lines.replace("; ", "\n"));
        Inputs inputs =
            gatherInputs(parseProfile(profile, "/"), goodMachine(pinnedMachines[machine].toUtf8()));
        setSituation(inputs, situation);
        return inputs;
    }

    // A row's name starts with its recipe's.
    static void addColumns()
    {
        for (const char *column : {"lines", "machine", "situation"})
            QTest::addColumn<QString>(column);
    }

    static void addRows()
    {
        addColumns();
        const auto row = [](const char *name, const QString &lines, const QString &machine,
                            const QString &situation = {}) {
            QTest::newRow(name) << lines << machine << situation;
        };
        const QString newest = "tensorflow = '2.21'; ";
        const QString practice = newest + "practice = true; ";
        const QString published = newest + "route = 'prebuilt'; ";
        const QString everyInterface = "[zentf]; interfaces = ['python', 'cpp', 'java']; benchmark = true";
        const QString slurm = "[slurm]; cores = 32; memory = '128G'; time = '8h'; modules = ['gcc/13']; ";

        row("zentf-default", newest, "amd");
        row("zentf-older-with-conda-gcc", "tensorflow = '2.19'; ref = 'r5.2'; jobs = 2", "old-debian");
        row("zentf-every-interface", newest + everyInterface, "rhel");
        row("zentf-published", published + "test_suite = true; " + everyInterface, "rhel");
        row("zentf-practice", practice, "old-debian");
        row("zentf-practice-remote-cache",
            practice + "[cache]; remote = 'https://cache.example'; upload = false", "old-debian");
        row("zentf-cleared-caches", newest + "warnings_as_errors = false", "amd", "cleared-caches");
        row("zentf-slurm", newest + "host = 'cluster'; " + slurm + everyInterface, "login-node");
        row("zentf-verify", newest, "amd", "verify");
        row("zentf-verify-package", newest + "[zentf]; interfaces = ['cpp']", "amd", "package");
        row("zentf-install", published, "amd", "install");
        row("zentf-prove", published, "amd", "prove");
        row("zentf-unpack", published, "amd", "unpack");
        row("zentf-mend", published, "amd", "mend");
        row("zentf-wrong-machine", newest, "power");

        row("cuda-default", newest, "blackwell");
        row("cuda-clang", newest + "bazel_flags = ['--config', 'avx']; [cuda]; compiler = 'clang'",
            "blackwell");
        row("cuda-other-card", "tensorflow = '2.19'; test_suite = true; [cuda]; cards = ['RTX 4090']", "amd");
        row("cuda-stock", published, "blackwell");
        row("cuda-practice", practice + "[cuda]; compute_capabilities = ['12.0']", "old-debian");
        row("cuda-slurm", newest + slurm + "gpus = '1'; [cuda]; cards = ['H100']", "login-node");
        row("cuda-verify", newest, "blackwell", "verify");
        row("cuda-cured", "tensorflow = '2.18'; [cuda]; toolkit = '12.5.1'", "blackwell");

        row("cpu-default", newest, "amd");
        row("cpu-without-avx", "tensorflow = '2.19.1'; route = 'prebuilt'; [cpu]; processor = 'no-avx'",
            "amd");
        row("cpu-lite", newest + "[cpu]; product = 'lite'", "old-debian");
        row("cpu-lite-crossed", newest + "[cpu]; product = 'lite'; processor = 'aarch64'", "amd");

        row("power9-default", newest, "power");
        row("power9-package",
            newest
                + "[power9]; conda_package = true; skip_patches = ['A']; stub_targets = ['@pypi//rich:pkg']",
            "power");
        row("power9-published", "tensorflow = '2.14'; route = 'prebuilt'", "power");
        row("power9-practice", practice, "amd");
        row("power9-slurm", newest + slurm + "[power9]; conda_package = true", "login-node");
        row("power9-other-node", newest + slurm, "login-node", "other-node");
        row("power9-wrong-machine", newest, "amd");
    }

private slots:
    void checksAndPlanAreAsPinned_data() { addRows(); }
    void checksAndPlanAreAsPinned()
    {
        const QString path = QString(TESTS_FOLDER "/plans/%1.txt").arg(QTest::currentDataTag());
        const QString actual = pinOf(rowInputs());
        if (qEnvironmentVariableIsSet("TFBUILD_UPDATE_PINS"))
            saveFile(path, actual.toUtf8());
        QCOMPARE(actual.split('\n'), readAll(path).split('\n'));
    }

    // TensorFlow 2.20 to 2.22 cannot be imported with NumPy 2.6. Fingerprints, and so the pins, omit limits.
    void whateverBringsNumpyIsLimited_data()
    {
        addColumns();
        QTest::addColumn<QString>("limited");
        const auto row = [](const char *name, const QString &lines, const char *machine,
                            const char *situation, const char *limited) {
            QTest::newRow(name) << lines << machine << situation << limited;
        };
        const QString newest = "tensorflow = '2.21'; ";
        const QString published = newest + "route = 'prebuilt'";
        row("zentf-source", newest, "amd", "", "install-tensorflow install-wheel");
        row("zentf-2.20", "tensorflow = '2.20'; practice = true", "amd", "",
            "install-tensorflow install-wheel");
        row("zentf-2.19", "tensorflow = '2.19'; practice = true", "amd", "", "");
        row("zentf-mend", published, "amd", "mend", "install-tensorflow install-wheel");
        row("zentf-install", published, "amd", "install", "install-result");
        row("cuda-source", newest, "blackwell", "", "install-wheel");
        row("cuda-stock", published, "blackwell", "", "install-wheel");
        row("power9-source", newest, "power", "", "create-env fresh-env install-requirements conda-recipe");
        row("power9-published", published, "power", "", "fresh-env");
    }
    void whateverBringsNumpyIsLimited()
    {
        QFETCH(QString, limited);
        QStringList actual;
        for (const Stage &stage : recipePlan(rowInputs()).stages) {
            for (const Step &step : stage.steps) {
                if (step.command.argv.last().endsWith("numpy<2.6"))
                    actual << step.id;
            }
        }
        QCOMPARE(actual.join(' '), limited);
    }

    // This comes last, since it changes the language.
    void fingerprintsAreTheSameInAnotherLanguage_data()
    {
        qputenv(languageVariable, "pt_BR");
        setUpApplication("test");
        addRows();
    }
    void fingerprintsAreTheSameInAnotherLanguage()
    {
        const QString pinned = readAll(QString(TESTS_FOLDER "/plans/%1.txt").arg(QTest::currentDataTag()));
        const Inputs inputs = rowInputs();
        const Checks checks = recipeChecks(inputs);
        QVERIFY(checks.first().title != "TensorFlow version");
        if (firstStop(checks) != nullptr) {
            VERIFY_CONTAINS(pinned, "stop " + firstStop(checks)->id);
            return;
        }
        // As the runner reads it back from the journal.
        for (const Stage &stage : Plan::fromJson(recipePlan(inputs).toJson()).stages) {
            for (const Step &step : stage.steps)
                VERIFY_CONTAINS(pinned, QStringList({step.fingerprint(), stage.id, step.id}).join(' '));
        }
    }
};

QTEST_GUILESS_MAIN(PinnedPlansTest)
#include "tst_pinned_plans.moc"
