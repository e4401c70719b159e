#include "core/model/shell.h"
#include "tests/support/cases.h"
#include "tests/support/sources.h"

using namespace tfb;
using namespace tfb::test;

// The proof, on AMD's published wheel and real TensorFlow, in a venv.
class PublishedTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_python;

    // The level of each piece of evidence, then the run's cause.
    QString verify(const QString &python, const QString &tensorflow = "2.21.0") const
    {
        const Finished done =
            tfbuild({"verify", m_sandbox.profile({}, tensorflow), "--python", python, "--json"},
                    {{"TF_CPP_MIN_LOG_LEVEL", "2"}, {"TF_ENABLE_ZENDNN_OPTS", "0"}});
        QStringList words;
        const Checks evidence = listFromJson<Check>(done.json()["evidence"]);
        for (const QString &id : QStringList{"tensorflow", "loaded", "activation", "ops", "numbers"})
            words.append(id + '=' + levelId(checkNamed(evidence, id).level));
        return QString("%1: %2 %3")
            .arg(words.join(' '))
            .arg(done.status)
            .arg(done.json()["cause"].toString())
            .trimmed();
    }

    QString wrapped(const QString &prefix) const
    {
        return m_sandbox.write(
            "wrapper", ("#!/bin/bash\n" + prefix + " exec " + shellQuote(m_python) + " \"$@\"").toUtf8());
    }

private slots:
    void initTestCase()
    {
        const QJsonObject machine = tfbuild({"probe", "--json"}).json();
        if (machine["arch"] != "x86_64" || !machine["cpu"]["features"].toArray().contains("avx2"))
            QSKIP("zentf needs an x86-64 processor with AVX2.");
        const Finished done = tfbuild({"run", m_sandbox.profile("route = 'prebuilt'\nenvironment = 'venv'")});
        VERIFY_STATUS(done, 0);
        const RunState run = readRun(listRuns().first());
        VERIFY_CONTAINS(checkNamed(run.evidence(), "ops").message, "_ZenMatMul");
        m_python = run.plan.python;
    }

    void changingWeightsGiveRightNumbers()
    {
        VERIFY_NO_FAULT(casesFault(
            {"bash", "-c", R"(source "$0" && python "$1")", m_python.section('/', 0, -4) + "/activate.sh"}));
    }

    void thePublishedWheelPassesWhateverTheShellHolds()
    {
        QCOMPARE(verify(m_python), "tensorflow=ok loaded=ok activation=ok ops=ok numbers=ok: 0");
    }

    void aMissingActivationLineIsAStop()
    {
        QCOMPARE(verify(wrapped("exec 2>/dev/null;")),
                 "tensorflow=ok loaded=ok activation=stop ops=ok numbers=ok: 3 activation");
        QCOMPARE(verify(wrapped("TF_ENABLE_ZENDNN_OPTS=0")),
                 "tensorflow=ok loaded=ok activation=stop ops=stop numbers=ok: 3 activation");
        VERIFY_CONTAINS(readRun(listRuns().first()).outcome.fix, "wrapper");
    }

    void anotherTensorFlowIsAStop() { VERIFY_CONTAINS(verify(m_python, "2.20"), ": 3 tensorflow"); }

    void stockTensorFlowIsAStopThoughItPrintsTheLine()
    {
        QCOMPARE(execute({m_python, "-m", "pip", "uninstall", "--yes", "zentf"}).status, 0);
        QCOMPARE(verify(m_python), "tensorflow=ok loaded=stop activation=ok ops=stop numbers=ok: 3 loaded");
    }

    void aBrokenPluginIsAStop()
    {
        const QString packages =
            execute({m_python, "-c", "import site; print(site.getsitepackages()[0], end='')"}).out;
        m_sandbox.write(packages + "/tensorflow-plugins/libamdcpu_plugin.so", "not a library");
        VERIFY_CONTAINS(verify(m_python), ": 3 tensorflow");
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "tst_published.moc"
