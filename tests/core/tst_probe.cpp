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
        QCOMPARE(facts.tool("gcc").version.toString(),
                 execute({facts.tool("gcc").path, "-dumpfullversion"}).out.trimmed());
        QVERIFY(facts.memoryGib > 0 && facts.diskFreeGib > 0 && facts.cores > 0
                && facts.workspaceWritable == true);
        QCOMPARE(facts.gpus->first().name, "Tesla K80");
        QVERIFY(!QFile::exists(m_sandbox.path("not")));
    }

    void aFailingOrHangingDriverIsNamed()
    {
        const HostFacts failed = probeWith(
            "nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
        VERIFY_CONTAINS(failed.gpuError, "version mismatch");
        const HostFacts hung = probeWith("nvidia-smi", "trap '' TERM; exec sleep 600");
        QCOMPARE(hung.gpuError, "timeout");
        QVERIFY(hung.tool("gcc").present());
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
