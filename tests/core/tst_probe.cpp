#include "core/host/local_host.h"
#include "core/probe/probe.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"
#include "tests/support/stopped_work.h"

#include <QSysInfo>

using namespace tfb;
using namespace tfb::test;

static const char *const container = R"(
@@ meminfo
MemTotal:       263921664 kB
MemAvailable:   200000000 kB
@@ memory-limits
max 5
17179869184 1073741824
9223372036854771712 9
@@ disk
Filesystem 1024-blocks Used Available Capacity Mounted on
my server:/a b 999999999 5 104857600 1% /mnt/a b
@@ os-release
ID="almalinux"
ID_LIKE="rhel centos fedora"
VERSION_ID="8.10"
@@ uname
Linux 5.15.153.1-microsoft-standard-WSL2 x86_64
@@ glibc
glibc 2.28
@@ cpuinfo
vendor_id	: GenuineIntel
model name	: Xeon
flags		: fpu avx avx2 hypervisor
@@ cores
0,4
1,5
2,6
3,7
@@ usable-cpus
8
@@ cpu-limits
max 100000
250000 100000
@@ nvidia-smi
NVIDIA GeForce RTX 5080, 575.57.08, 12.0
Tesla K80, 470.57
@@ nvidia-pci
@@ tool gcc
/opt/gcc/bin/gcc
8.5.0
@@ tool bazel
)";

static const char *const unlikeCards = R"(@@ nvidia-smi
V100, 575.57.08, 7.0, GPU-1a2b-77
A100, 575.57.08, 8.0, GPU-1a9f-01
L4, 575.57.08, 8.9, GPU-c4d5-e6
)";

static QString namesOf(const QList<Gpu> &gpus)
{
    QStringList names;
    std::ranges::transform(gpus, std::back_inserter(names), &Gpu::name);
    return names.join(' ');
}

static HostFacts withSelection(const QString &cards, const QString &devices, const QString &order)
{
    return parseProbe(cards + "@@ cuda-visible-devices\n" + devices + "\n@@ cuda-device-order\n" + order);
}

class ProbeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    HostFacts probeWith(const QString &tool, const QByteArray &script)
    {
        const QByteArray path = qgetenv("PATH");
        m_sandbox.write(tool + "/bin/" + tool, "#!/bin/bash\n" + script);
        qputenv("PATH", m_sandbox.path(tool + "/bin").toUtf8() + ":/usr/bin:/bin");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
        LocalHost host;
        return probeHost(host, m_sandbox.path("not/made/yet"));
    }

private slots:
    void initTestCase() { qunsetenv("CUDA_VISIBLE_DEVICES"); }

    void readsLimitsAndSeveralGpus()
    {
        const HostFacts facts = parseProbe(container);
        QCOMPARE(facts.memoryGib, 16);
        QVERIFY(facts.memoryIsLimited);
        QCOMPARE(facts.diskFreeGib, 100);
        QCOMPARE(QStringList({facts.osFamily, facts.osVersion, facts.virtualisation}),
                 QStringList({"rhel", "8.10", "wsl"}));
        QCOMPARE(facts.cores, 4);
        QCOMPARE(facts.usableCpus, 3);
        QCOMPARE(facts.gpus->size(), 2);
        QCOMPARE(facts.gpus->first().computeCapability, "12.0");
        QCOMPARE(facts.gpus->last().driver, "470.57");
        QCOMPARE(facts.tool("gcc").version, Version(8, 5, 0));
        QVERIFY(facts.tool("bazel").absent());
    }

    void whateverIsReadSurvivesAFactsFile()
    {
        Random random(5);
        for (int round = 0; round < 500; ++round) {
            const HostFacts facts = parseProbe(random.damaged(container));
            const HostFacts again = HostFacts::fromJson(facts.toJson());
            QCOMPARE(again.memoryGib, facts.memoryGib);
            QCOMPARE(again.usableCpus, facts.usableCpus);
            QCOMPARE(again.tools.keys(), facts.tools.keys());
        }
    }

    void describesThisMachine()
    {
        const HostFacts facts =
            probeWith("nvidia-smi", "[[ $1 == *compute_cap* ]] && exit 2; echo 'Tesla K80, 470.57'");
        QCOMPARE(facts.arch, execute({"uname", "-m"}).out.trimmed());
        QCOMPARE(facts.osId, QSysInfo::productType());
        QVERIFY(facts.memoryGib > 0 && facts.diskFreeGib > 0 && facts.cores > 0
                && facts.workspaceWritable == true);
        QCOMPARE(facts.gpus->first().name, "Tesla K80");
        QVERIFY(!QFile::exists(m_sandbox.path("not")));
    }

    void readsTheVersionOfThisMachinesGcc()
    {
        SKIP_WITHOUT("gcc");
        const Tool gcc = probeWith("nvidia-smi", "exit 9").tool("gcc");
        QVERIFY(gcc.present());
        QCOMPARE(gcc.version.toString(), execute({gcc.path, "-dumpfullversion"}).out.trimmed());
    }

    void aFailingOrHangingDriverIsNamed()
    {
        const HostFacts failed = probeWith(
            "nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
        VERIFY_CONTAINS(failed.gpuError, "version mismatch");
        qputenv("TFBUILD_NVIDIA_SMI_SECONDS", "1");
        const auto restore = qScopeGuard([] { qunsetenv("TFBUILD_NVIDIA_SMI_SECONDS"); });
        const HostFacts hung = probeWith("nvidia-smi", "trap '' TERM; exec sleep 600");
        QCOMPARE(hung.gpuError, "timeout");
        QVERIFY(hung.tool("git").present());
    }

    // Waiting that long would slow the suite, so the driver's stand-in is asked what limit it was given.
    void aSlowDriverIsGivenAMinute()
    {
        m_sandbox.write("timeout/bin/nvidia-smi", "#!/bin/bash\necho \"limit $LIMIT, 575.57.08, 9.0\"");
        const HostFacts facts = probeWith("timeout", R"(LIMIT=$3 exec /usr/bin/timeout "$@")");
        QCOMPARE(namesOf(facts.gpus.value_or(QList<Gpu>())), "limit 61");
    }

    void cudaVisibleDevices_data()
    {
        for (const char *name : {"devices", "order", "visible", "hidden"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char *devices, const char *order, const char *visible, const char *hidden) {
            QTest::addRow("'%s' %s", devices, order) << devices << order << visible << hidden;
        };
        row("", "", "", "V100 A100 L4");
        row("-1", "", "", "V100 A100 L4");
        row("NoDevFiles", "", "", "V100 A100 L4");
        row("\"0\"", "PCI_BUS_ID", "", "V100 A100 L4");
        row("1", "PCI_BUS_ID", "A100", "V100 L4");
        row("2, 0", "PCI_BUS_ID", "L4 V100", "A100");
        row("0,2,-1,1", "PCI_BUS_ID", "V100 L4", "A100");
        row("1,3,0", "PCI_BUS_ID", "A100", "V100 L4");
        row("0,1,0", "PCI_BUS_ID", "", "V100 A100 L4");
        row("GPU-c4d5-e6,GPU-1a2", "", "L4 V100", "A100");
        row("GPU-1a", "", "", "V100 A100 L4");
        row("0,1,2", "", "V100 A100 L4", "");
    }

    void cudaVisibleDevices()
    {
        QFETCH(QString, devices);
        QFETCH(QString, order);
        const HostFacts facts = withSelection(unlikeCards, devices, order);
        QVERIFY(facts.gpus && !facts.gpuChoiceIsUnclear);
        QTEST(namesOf(facts.gpus.value_or(QList<Gpu>())), "visible");
        QTEST(namesOf(facts.hiddenGpus), "hidden");
    }

    void cudasOwnNumbersAreNotGuessed()
    {
        for (const char *devices : {"0", "MIG-5e1f"}) {
            const HostFacts facts = withSelection(unlikeCards, devices, {});
            QVERIFY(facts.gpuChoiceIsUnclear);
            QCOMPARE(namesOf(facts.gpus.value_or(QList<Gpu>())), "V100 A100 L4");
        }
        const HostFacts alike = withSelection("@@ nvidia-smi\nL4, 575.57, 8.9\nL4, 575.57, 8.9\n", "1", {});
        QVERIFY(!alike.gpuChoiceIsUnclear);
        QCOMPARE(namesOf(alike.hiddenGpus), "L4");
    }

    void anySelectionKeepsEachCardOnceAndSurvivesAFactsFile()
    {
        Random random(15);
        int partial = 0;
        for (int round = 0; round < 1000; ++round) {
            const QString devices =
                random.damaged(random.pick({"2,0,1,,,,,,", "GPU-c4d5-e6,GPU-1a2b-77,GPU-1a9"}));
            const HostFacts facts = withSelection(unlikeCards, devices, random.pick({"", "PCI_BUS_ID"}));
            const QList<Gpu> visible = facts.gpus.value_or(QList<Gpu>());
            QStringList names = namesOf(visible + facts.hiddenGpus).split(' ');
            names.sort();
            QCOMPARE(names, QStringList({"A100", "L4", "V100"}));
            QCOMPARE(HostFacts::fromJson(facts.toJson()).toJson(), facts.toJson());
            partial += visible.isEmpty() || facts.hiddenGpus.isEmpty() ? 0 : 1;
        }
        QVERIFY(partial > 100);
    }

    void anEmptySelectionOnThisMachineHidesItsCard()
    {
        qputenv("CUDA_VISIBLE_DEVICES", "");
        const auto restore = qScopeGuard([] { qunsetenv("CUDA_VISIBLE_DEVICES"); });
        const HostFacts facts = probeWith("nvidia-smi", "echo 'L4, 575.57.08, 8.9, GPU-c4d5'");
        QCOMPARE(namesOf(facts.hiddenGpus), "L4");
        QCOMPARE(facts.toJson()["cuda_visible_devices"], "");
        for (const char *name : {"patchelf", "xxd", "which", "ld.lld", "ld.gold", "python3.14"})
            QVERIFY2(facts.tools.contains(name), name);
    }

    void aJetsonHasItsGpuWhateverNvidiaSmiSays()
    {
        const QString board = "@@ jetson\n# R36 (release), REVISION: 4.3, GCID: 38968081, BOARD: generic\n"
                              "NVIDIA Jetson AGX Orin Developer Kit\n@@ nvidia-pci\n";
        const auto cardsIn = [](const QString &output) {
            return parseProbe(output).toJson()["gpus"].toArray();
        };
        QCOMPARE(parseProbe(board).jetsonRelease, "36.4.3");
        const QJsonArray named = toJsonArray(QList<Gpu>{{"NVIDIA Jetson AGX Orin Developer Kit", {}, {}}});
        QCOMPARE(cardsIn(board), named);
        QCOMPARE(cardsIn(board + "@@ nvidia-smi\nOrin (nvgpu), [N/A], [N/A], [N/A]\n"), named);
        // A container lacks the board's files.
        QCOMPARE(cardsIn("@@ nvidia-smi\nOrin (nvgpu), N/A, 8.7, 5f3e-11\n"),
                 toJsonArray(QList<Gpu>{{"Orin (nvgpu)", "8.7", {}}}));
    }

    void aStalledProbeStopsWithAllThatItStarted()
    {
        const QString pids = m_sandbox.path("nvidia-smi/bin/nvidia-smi.pids");
        const QByteArray stall = R"sh(trap '' TERM
orphan=$(sleep 600 >/dev/null 2>&1 & echo $!)
echo "$$ $orphan" >"$0.pids"
exec sleep 600)sh";
        VERIFY_NO_FAULT(stoppingFault([&] { probeWith("nvidia-smi", stall); },
                                      [&] { return readIfThere(pids).endsWith('\n'); }));
        for (const QString &pid : readAll(pids).trimmed().split(' '))
            QVERIFY(waitUntil([&] { return !isAlive(pid.toLongLong()); }, 2));
    }

    void readsCardsAmongWarningsAndWithoutADriver()
    {
        const QList<Gpu> listed =
            parseProbe("@@ nvidia-smi\nWARNING: infoROM is corrupted\nGRID T4, 535.104.05, [N/A]\n")
                .gpus.value_or(QList<Gpu>());
        QCOMPARE(toJsonArray(listed), toJsonArray(QList<Gpu>{{"GRID T4", {}, "535.104.05"}}));
        QCOMPARE(parseProbe("@@ nvidia-pci\n0x2c02 nouveau\n").gpus->first().kernelModule, "nouveau");
    }

    void asksCompilersWhatTheyCanMake()
    {
        const Tool nvcc =
            probeWith("nvcc",
                      "[[ $1 == --version ]] && echo 'release 12.8, V12.8.93' || printf 'sm_90\\nsm_120\\n'")
                .tool("nvcc");
        QCOMPARE(nvcc.version, Version(12, 8, 93));
        QCOMPARE(nvcc.gpuCodes, QStringList({"sm_90", "sm_120"}));
    }

    void mavensLibraryNamesTheVersionThatMavenPrints()
    {
        SKIP_WITHOUT("mvn");
        const Version printed = findVersion(execute({"mvn", "--batch-mode", "--version"}).out);
        QVERIFY(!printed.isNull());
        LocalHost host;
        QCOMPARE(probeHost(host, m_sandbox.path()).tool("mvn").version, printed);
    }

    void aWrapperOfMavenIsAskedForItsVersion()
    {
        QCOMPARE(probeWith("mvn", "echo 'Apache Maven 3.9.6'").tool("mvn").version, Version(3, 9, 6));
    }

    void aToolThatAnswersLateDisturbsNoOtherFact()
    {
        m_sandbox.write("late/cmake", "#!/bin/bash\nsleep 0.5; echo 'cmake version 3.30.1'");
        // As on a busy machine, the shell is held up between a section's heading and its value.
        const QString busyShell = R"(echo() { [[ $1 != /opt/jdk ]] || sleep 1.5; builtin echo "$@"; })";
        const Finished probe =
            execute({"env", "JAVA_HOME=/opt/jdk", "PATH=" + m_sandbox.path("late") + ":/usr/bin:/bin", "bash",
                     "-c", busyShell + '\n' + probeScript(), "-", m_sandbox.path("late")});
        const HostFacts facts = parseProbe(probe.out);
        QCOMPARE(facts.javaHome, "/opt/jdk");
        QCOMPARE(facts.tool("cmake").version, Version(3, 30, 1));
    }

    void neverRunsBazelisk()
    {
        const HostFacts facts = probeWith("bazel", "# BAZELISK_BASE_URL\ntouch \"$0.ran\"; echo bazel 7.7.0");
        QVERIFY(facts.tool("bazel").absent());
        QVERIFY(!QFile::exists(m_sandbox.path("bazel/bin/bazel.ran")));
    }

    void prefersTheProgramBehindCondasWrapper()
    {
        const QString real =
            m_sandbox.write("bazel/bin/bazel-real", "#!/bin/bash\necho 'bazel 7.7.1- (@non-git)'");
        m_sandbox.write("bazel/share/bazel/install/abc/A-server.jar", "");
        const HostFacts facts = probeWith("bazel", "exit 1");
        QCOMPARE(facts.tool("bazel").path, real);
        QCOMPARE(facts.tool("bazel").version, Version(7, 7, 1));
        QCOMPARE(facts.bazelInstallBase, m_sandbox.path("bazel/share/bazel/install/abc"));
    }
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "tst_probe.moc"
