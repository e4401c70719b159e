// What the doctor says of hardware and systems that the tests cannot have. The records are made up.

#include "core/doctor/doctor.h"
#include "core/doctor/examine.h"
#include "core/doctor/observations.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/profile.h"
#include "tests/support/sources.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace tfb;
using namespace tfb::test;

class DoctorAdviceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QByteArray json(QString members) { return '{' + members.replace('\'', '"').toUtf8() + '}'; }

    static QString with(const QString &version, const QString &trial, const QString &morePackages = {})
    {
        return QString("'tensorflows': ['tensorflow'], 'judged_requirements': true, 'trial': {'version': "
                       "'%1', %2}, "
                       "'packages': [{'name': 'tensorflow', 'version': '%1'}%3]")
            .arg(version, trial, morePackages);
    }

    static QString onGpu(const QString &version, const QString &noted, const QString &morePackages = {})
    {
        return with(version,
                    "'stage': 'done', 'computed': true, 'extras': {'cuda': {'toolkit': '12.5.1', " + noted
                        + "}}",
                    morePackages);
    }

    static QString card(const QString &capability, const QString &driver)
    {
        return QString("'gpus': [{'name': 'Card', 'compute_capability': '%1', 'driver': '%2'}]")
            .arg(capability, driver);
    }

    static Checkup checkupOf(const QString &machine, const QString &record)
    {
        QJsonObject found = QJsonDocument::fromJson(json(record)).object();
        if (found.isEmpty())
            qFatal("Not JSON: %s", qPrintable(record));
        if (!found.contains("python"))
            found["python"] = QJsonObject{{"version", "3.11.9"}, {"kind", "venv"}, {"prefix", "/env"}};
        const Examination examination = examinationOf(Installation::fromJson("/env/bin/python", found),
                                                      goodMachine(json(machine)), defaultAnswers());
        return {.examination = examination,
                .observations = observe(examination),
                .environments = {},
                .output = {}};
    }

private slots:
    void advice_data()
    {
        for (const char *column : {"machine", "record", "cause", "said"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QString &machine, const QString &record,
                            const QString &cause, const QString &said) {
            QTest::newRow(name) << machine << record << cause << said;
        };
        const QString none = "'packages': []";
        const QString failing = "'devices': ['/GPU:0'], 'works': false, 'verdict': 'it failed'";
        const QString unseen = "'devices': []";
        row("none, with a card", card("8.9", "580.1"), none, "not-installed",
            "install 'tensorflow[and-cuda]==2.21.*' 'numpy<2.6'");
        row("none, old glibc", "'glibc': '2.17'", none, "not-installed", "'tensorflow==2.20.*'");
        row("none, Power", "'arch': 'ppc64le'", none, "not-installed", "recipe = \"power9\"");
        row("none, no AVX", "'cpu': {'features': ['sse4_2']}", none, "not-installed",
            "tensorflow = \"2.19.1\"");
        row("none, no AVX, a card", "'cpu': {'features': []}, " + card("8.9", "580.1"), none, "not-installed",
            "recipe = \"cuda\"");
        row("none, Python 3.14", "", "'python': {'version': '3.14.0', 'kind': 'venv'}", "not-installed",
            "'tensorflow==2.22.*'");
        row("none, the system's Python", "'home': '/h'", "'python': {'version': '3.11.2', 'kind': 'system'}",
            "not-installed", "-m venv /h/tensorflow-env && /h/tensorflow-env/bin/python -m pip install");
        row("none, by uv", "", "'python': {'version': '3.11.2', 'has_pip': false, 'made_by_uv': true}",
            "not-installed", "uv pip install --python /env/bin/python");
        row("PyPy", "", "'python': {'version': '3.11.2', 'unusual': 'PyPy'}", "python-version", "(PyPy)");

        row("a working card", card("8.9", "580.1"), onGpu("2.21.0", "'devices': ['/GPU:0'], 'works': true"),
            {}, "Calculations run on the GPU");
        row("no card", "", onGpu("2.21.0", unseen), {}, "works here");
        row("no driver", "'gpus': [{'name': 'Card', 'kernel_module': 'nouveau'}]", onGpu("2.21.0", unseen),
            "gpu-driver", "driver is not running");
        row("old driver", card("8.6", "470.1"), onGpu("2.21.0", unseen), "gpu-driver",
            "Upgrade the NVIDIA driver to 555");
        row("half a driver", card("8.9", "580.1"),
            onGpu("2.21.0", unseen + ", 'lacking_driver_libraries': ['libnvidia-ml.so.1']"), "gpu-driver",
            "libnvidia-ml.so.1");
        row("Maxwell", card("5.2", "580.1"), onGpu("2.21.0", failing), "gpu-kernel-image",
            "recipe = \"cuda\"");
        row("Blackwell on 2.19", card("12.0", "580.1"), onGpu("2.19.1", failing), "gpu-kernel-image",
            "install 'tensorflow[and-cuda]==2.21.0'");
        row("Blackwell on 2.21", card("12.0", "580.1"), onGpu("2.21.0", failing), "gpu-kernel-image",
            "Build TensorFlow 2.21.0");
        row("Pascal", card("6.1", "580.1"),
            onGpu("2.21.0", failing, ", {'name': 'nvidia-cudnn-cu12', 'version': '9.29.0'}"),
            "cuda-version-unsupported", "'nvidia-cudnn-cu12<9.11'");
        row("another cuDNN", card("8.9", "580.1"),
            onGpu(
                "2.21.0",
                failing
                    + ", 'libraries': [{'name': 'libcudnn', 'loaded': '/opt/cuda', 'by_pip': '/env/cudnn'}]"),
            "cuda-library-path", "export LD_LIBRARY_PATH=/env/cudnn");
        row("libraries that it never came to", card("8.9", "580.1"),
            onGpu("2.21.0",
                  unseen + ", 'libraries': [{'name': 'libcudart', 'loaded': '/a'}, {'name': 'libcudnn'}]"),
            "other", "sees no GPU");

        const QString glibc = "'stage': 'import', 'packages': ['tensorflow'], 'log': 'ImportError: "
                              "/lib64/libm.so.6: version `GLIBC_2.27` not found'";
        row("glibc", "'glibc': '2.17'", with("2.21.0", glibc), "glibc-version",
            "install 'tensorflow==2.20.*'");
        row("libstdc++", "",
            with("2.21.0", "'stage': 'import', 'log': 'ImportError: /lib64/libstdc++.so.6: version "
                           "`GLIBCXX_3.4.29` not found'")
                + ", 'python': {'version': '3.11.9', 'prefix': '/env', 'own_libstdcxx': "
                  "'/env/lib/libstdc++.so.6'}",
            "libstdcxx-version", "export LD_PRELOAD=/env/lib/libstdc++.so.6");
        row("built for a newer processor", "", with("2.21.0", "'stage': 'import', 'signal': 4"),
            "illegal-instruction", "install tensorflow==2.21.0");
        row("wrong numbers", "", with("2.21.0", "'stage': 'done', 'wrong': 'a gradient'"), "wrong-results",
            "a gradient");
        row("zentf with its caches on", "",
            with("2.21.0",
                 "'stage': 'done', 'computed': true, 'extras': {'zentf': {'is_right': true, 'operations': "
                 "['_ZenMatMul']}}",
                 ", {'name': 'zentf', 'version': '2.21.0.0'}"),
            "wrong-results", "ZENDNNL_MATMUL_WEIGHT_CACHE=0");
    }

    void advice()
    {
        QFETCH(QString, machine);
        QFETCH(QString, record);
        QFETCH(QString, cause);
        QFETCH(QString, said);
        const Checkup checkup = checkupOf(machine, record);
        const Check verdict = checkup.verdict();
        QString text = QStringList{verdict.title, verdict.message, verdict.fix()}.join('\n');
        if (const std::optional<NextStep> next = checkup.next()) {
            text += next->summary + profileText(next->answers);
            QCOMPARE(parseProfile(profileText(next->answers), "/"), next->answers);
        }
        VERIFY_CONTAINS(text, said);
        QCOMPARE(checkup.toJson().value("cause").toString(), cause);
        QCOMPARE(verdict.level, cause.isEmpty() ? Level::Ok : Level::Stop);
    }

    // A crash can end the record anywhere.
    void anyPartOfARecordGivesOneCauseForItsStop()
    {
        const QJsonObject whole =
            QJsonDocument::fromJson(
                json(onGpu("2.21.0", "'devices': []", ", {'name': 'zentf', 'version': '1'}")
                     + ", 'python': {'version': '3.11.2'}, 'damaged': {'numpy': 'a.py'}, "
                       "'conflicts': [{'name': 'numpy', 'asker': 'keras', 'hidden_copy': {}}], 'companions': "
                       "[{'name': 'x'}], 'shadows': [{'path': '/a.py'}]"))
                .object();
        QRandomGenerator random(18);
        const auto thinned = [&](QJsonObject object) {
            for (const QString &key : object.keys()) {
                if (random.bounded(3) == 0)
                    object.remove(key);
            }
            return object;
        };
        for (int round = 0; round < 200; ++round) {
            QJsonObject part = whole;
            part["trial"] = thinned(whole["trial"].toObject());
            part = thinned(part);
            part["folder"] = "/";
            const QString record = QJsonDocument(part).toJson(QJsonDocument::Compact);
            const Checkup checkup = checkupOf(card("8.9", "580.1"), record.mid(1).chopped(1));
            QVERIFY2(checkup.toJson().value("cause").isString()
                         == (worstLevel(checkup.checks()) >= Level::Warn),
                     qPrintable(record));
        }
    }
};

QTEST_GUILESS_MAIN(DoctorAdviceTest)
#include "tst_doctor_advice.moc"
