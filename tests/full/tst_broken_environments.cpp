// The doctor on the real installations of support/environments.sh. Its command is run as a user would run it.

#include "core/model/shell.h"
#include "tests/support/installations.h"
#include "tests/support/sources.h"

#include <QDir>

using namespace tfb;
using namespace tfb::test;

class BrokenEnvironmentsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_maker = TESTS_FOLDER "/support/environments.sh";

    QString folder() const { return m_sandbox.path("case"); }

    Finished make(const QString &name) const
    {
        return execute({m_maker, "make", name, folder(), m_sandbox.path("shared")});
    }

    // In one shell, since the command may set a variable.
    Finished doctorAfter(const QString &command, const StringMap &env = {}) const
    {
        // An old C++ library on the path would keep the app itself from starting, as it does any C++ program.
        const QString script = R"sh(cd "$1/work" && source ../settings.sh && eval "$2" >&2 || exit 9
python=../env/bin/python; [[ -d $HOME/tensorflow-env ]] && python=$HOME/tensorflow-env
[[ $LD_LIBRARY_PATH == */old/lib ]] && loader=(/lib64/ld-linux-x86-64.so.2 --library-path /none)
"${loader[@]}" "$3" doctor --json --python "$python")sh";
        StringMap variables = env;
        variables.insert({{"HOME", folder()}, {"MAMBA_ALWAYS_YES", "true"}, {"CONDA_ALWAYS_YES", "true"}});
        return execute({"bash", "-c", script, "-", folder(), command, tfbuildProgram}, variables);
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(hasConda(), needsConda);
        SKIP_WITHOUT("qemu-x86_64");
        const QJsonObject machine = tfbuild({"probe", "--json"}).json();
        if (!machine["cpu"]["features"].toArray().contains("avx2") || !machine["gpus"].toArray().isEmpty())
            QSKIP("These environments are sound only on x86-64 with AVX2 and no GPU.");
    }

    void cleanup() { QVERIFY(QDir(folder()).removeRecursively()); }

    void eachGetsItsCauseAndItsCommandMendsIt_data()
    {
        QTest::addColumn<QString>("cause");
        const QStringList lines = execute({m_maker, "list"}).out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 20);
        for (const QString &line : lines)
            QTest::newRow(qPrintable(line.section(' ', 0, 0))) << line.section(' ', 1);
    }

    void eachGetsItsCauseAndItsCommandMendsIt()
    {
        QFETCH(QString, cause);
        VERIFY_STATUS(make(QTest::currentDataTag()), 0);
        const Finished first = doctorAfter({});
        VERIFY_STATUS(first, cause == "none" ? 0 : 3);
        QCOMPARE(first.json()["cause"].toString("none"), cause);
        if (cause == "none") {
            QCOMPARE(first.json()["level"], "ok");
            return;
        }
        // No command gives a processor AVX. tst_other_processors runs what this profile asks for.
        if (cause == "illegal-instruction") {
            VERIFY_CONTAINS(first.json()["next"].toObject()["profile"].toString(), "processor = \"no-avx\"");
            return;
        }
        const Finished second = doctorAfter(first.json()["command"].toString());
        VERIFY_STATUS(second, 0);
        QVERIFY2(second.json()["level"] == "ok", second.out.left(2500).toUtf8());
    }

    // The driver is pretended, so the trail ends where the first kernel would run.
    void onAGpuMachineEachCommandLeadsToTheNextFault()
    {
        VERIFY_STATUS(make("sound-cpu"), 0);
        const StringMap gpu = pretendedGpu(m_sandbox);
        const QJsonObject withoutCuda = doctorAfter({}, gpu).json();
        QCOMPARE(withoutCuda["cause"], "cpu-only-wheel");
        const Finished withLibraries = doctorAfter(withoutCuda["command"].toString(), gpu);
        QCOMPARE(withLibraries.json()["cause"], "cuda-library-path");
        VERIFY_CONTAINS(withLibraries.out, "does not find the libcusolver");

        const QString listing =
            shellWords({"../env/bin/python", "-c",
                        "import tensorflow as tf; assert tf.config.list_physical_devices('GPU')"});
        QCOMPARE(doctorAfter(listing, gpu).status, 9);
        QVERIFY(doctorAfter(withLibraries.json()["command"].toString() + " && " + listing, gpu).status != 9);
    }
};

QTEST_GUILESS_MAIN(BrokenEnvironmentsTest)
#include "tst_broken_environments.moc"
