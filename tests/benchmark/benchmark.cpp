// Measures what supervision and the log view cost. docs/benchmarks.md explains the method; scripts/benchmark
// runs it.

#include "app/gui/main_window.h"
#include "core/journal/journal.h"
#include "core/recipe/catalogue.h"
#include "core/runner/launcher.h"
#include "tests/support/gui.h"
#include "tests/support/histories.h"
#include "tests/support/servers.h"
#include "tests/support/sources.h"
#include "ui/log/log_view.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollBar>
#include <QTimer>
#include <QTreeView>

#include <sys/resource.h>

using namespace tfb;
using namespace tfb::test;

namespace {

constexpr int linesPerSecond = 100'000;
constexpr int floodSeconds = 60;

double quantile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values[qRound(share * static_cast<double>(values.size() - 1))];
}

double megabytes(qint64 pid, const QString &field)
{
    return readIfThere(QString("/proc/%1/status").arg(pid))
               .section(field + ':', 1)
               .section("kB", 0, 0)
               .toDouble()
           * 1024 / 1e6;
}

double secondsOf(const QStringList &argv)
{
    QElapsedTimer timer;
    timer.start();
    const Finished done = execute(argv);
    if (done.status != 0)
        qFatal("%s", done.all().constData());
    return static_cast<double>(timer.elapsed()) / 1000;
}

// The steps, and the clean-up after the last one. All of a run's other time counts as supervision's.
double secondsOfWork(const RunFolder &folder)
{
    qint64 end = 0;
    readJournal(folder.journal(), 0, [&](const QJsonObject &record) {
        if (record["type"] == "job-end")
            end = record["at"].toInteger();
    });
    const QList<StepRecord> steps = readRun(folder).steps;
    qint64 milliseconds = end - steps.last().endedAt;
    for (const StepRecord &step : steps)
        milliseconds += step.endedAt - step.startedAt;
    return static_cast<double>(milliseconds) / 1000;
}

void printOverhead(const char *name, const QList<double> &script, const QList<double> &run,
                   const QList<double> &gaps)
{
    const auto count = static_cast<double>(script.size());
    const auto mean = [&](const QList<double> &values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / count;
    };
    const double difference = mean(run) - mean(script);
    double squares = 0;
    for (qsizetype pair = 0; pair < script.size(); ++pair)
        squares += std::pow(run[pair] - script[pair] - difference, 2);
    const double standardError = std::sqrt(squares / std::max(1.0, count - 1) / count);
    const double percent = 100 / mean(script);
    std::printf("%s: mean %.2f s beside the script's %.2f s, %+.2f%% with a standard error of %.2f%%; "
                "gaps: median %.2f s (%.2f%%), longest %.2f s (%.2f%%)\n",
                name, mean(run), mean(script), difference * percent, standardError * percent,
                quantile(gaps, 0.5), quantile(gaps, 0.5) * percent, quantile(gaps, 1),
                quantile(gaps, 1) * percent);
}

void measureOverhead(int pairs)
{
    if (!hasConda())
        qFatal("%s", needsConda);
    const Sandbox sandbox;
    SshServer server(sandbox);
    const QString root = sandbox.path("workspaces");
    const QString here = sandbox.profile("practice = true\nworkspace_root = '" + root + "'\n");
    const QString there = sandbox.write("there.toml", (readAll(here) + server.profileLines()).toUtf8());
    const QList<QStringList> contenders{
        {sandbox.write("build.sh", tfbuild({"plan", here, "--script"}).out.toUtf8())},
        {tfbuildProgram, "run", here},
        {tfbuildProgram, "run", there}};
    const auto fromScratch = [&](const QStringList &argv) {
        // The disk must not be busy with that into the measurement.
        execute({"bash", "-c", R"sh(rm -rf "$0" || { chmod -R u+w "$0" && rm -rf "$0"; }; sync)sh", root});
        // Each run logs in anew.
        server.cut();
        server.start();
        return secondsOf(argv);
    };
    fromScratch(contenders[0]); // fills pip's and conda's download caches

    std::array<QList<double>, 3> times;
    std::array<QList<double>, 3> gaps;
    // To run the script on a server, one must log in too.
    QList<double> scriptAfterLogin;
    QList<double> gapsBeyondLogin;
    for (int pair = 0; pair < pairs; ++pair) {
        for (const int which : {pair % 3, (pair + 1) % 3, (pair + 2) % 3}) {
            times.at(which) << fromScratch(contenders[which]);
            gaps.at(which) << (which == 0 ? 0 : times.at(which).last() - secondsOfWork(findRun("last")));
        }
        const double login = fromScratch({"ssh", "-F", server.config(), "server", "bash -lc true"});
        scriptAfterLogin << times[0].last() + login;
        gapsBeyondLogin << gaps[2].last() - login;
        std::printf("round %d: script %.2f s, here %.2f s (gaps %.2f s), over ssh %.2f s (gaps %.2f s), "
                    "a plain login %.2f s\n",
                    pair + 1, times[0].last(), times[1].last(), gaps[1].last(), times[2].last(),
                    gaps[2].last(), login);
    }
    printOverhead("here", times[0], times[1], gaps[1]);
    printOverhead("over ssh, beside a login and the script", scriptAfterLogin, times[2], gapsBeyondLogin);
    printOverhead("over ssh, beside the script alone", times[0], times[2], gaps[2]);
}

// Each build starts with no workspace. The first of a pair fills an empty cache.
void measureCache(int pairs)
{
    if (!hasConda())
        qFatal("%s", needsConda);
    const Sandbox sandbox;
    const HttpCache cache(sandbox, "token");
    const QString profile = sandbox.profile("practice = true\n[cache]\ndisk = false\nremote = '" + cache.url()
                                            + "'\ntoken_file = '" + sandbox.write("token", "token") + '\'');
    for (int pair = 0; pair < pairs; ++pair) {
        QDir(sandbox.path("nginx/store")).removeRecursively();
        for (const char *kind : {"cold", "cached"}) {
            const double total = secondsOf({tfbuildProgram, "run", profile});
            const RunState run = readRun(findRun("last"));
            const auto compile = std::ranges::find(run.steps, "compile", &StepRecord::id);
            std::printf("%s: compiling %.1f s, the whole run %.1f s. %s\n", kind,
                        static_cast<double>(compile->endedAt - compile->startedAt) / 1000, total,
                        qPrintable(run.cacheText()));
            tfbuild({"clear", run.plan.workspace.section('/', -1)});
        }
    }
}

// That of a released run, with as many samples of progress and resources as a compile of hours adds.
QByteArray longJournal()
{
    constexpr int samples = 1500;
    const QStringList lines = readAll(TESTS_FOLDER "/formats/build-1/journal.jsonl").split('\n');
    const QString progress = lines.filter(R"("type":"progress")").first();
    const QString sample = progress + '\n' + lines.filter(R"("type":"resources")").first() + '\n';
    const qsizetype place = lines.indexOf(progress);
    return QString(lines.first(place).join('\n') + '\n' + sample.repeated(samples)
                   + lines.sliced(place).join('\n'))
        .toUtf8();
}

// Of this process, or of the children that have ended.
double cpuSeconds(int whose)
{
    rusage usage{};
    getrusage(whose, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double cpuSecondsOf(const QString &command)
{
    const double before = cpuSeconds(RUSAGE_CHILDREN);
    secondsOf({"bash", "-c", "cd \"$TFBUILD_HOME/runs\" && " + command + " >/dev/null"});
    return cpuSeconds(RUSAGE_CHILDREN) - before;
}

void measureStart()
{
    constexpr int runs = 1000;
    constexpr int rounds = 101;
    if (QApplication::platformName() != "xcb")
        qFatal("This needs an X display, such as that of xvfb-run.");
    const Sandbox sandbox;
    const LongHistory history(sandbox, runs, longJournal());

    const QString folder = QApplication::applicationDirPath();
    struct Starter
    {
        const char *name;
        QStringList argv;
        QList<double> times = {};
    };
    QList<Starter> starters{{"an empty window", {folder + "/empty_window"}},
                            {"a menu, a label and six buttons", {folder + "/empty_window", "controls"}},
                            {"tfbuild-gui", {PROGRAM_FOLDER "/tfbuild-gui"}}};
    const QStringList untilFirstFrame{"env", "LD_PRELOAD=" + folder + "/libfirst_frame.so"};
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype turn = 0; turn < starters.size(); ++turn) {
            Starter &starter = starters[(round + turn) % starters.size()];
            starter.times << 1000 * secondsOf(untilFirstFrame + starter.argv);
        }
    }
    for (const Starter &starter : std::as_const(starters)) {
        const double median = quantile(starter.times, 0.5);
        std::printf("%s: %.0f ms (%.0f to %.0f), %.2f times\n", starter.name, median,
                    quantile(starter.times, 0), quantile(starter.times, 1),
                    median / quantile(starters.first().times, 0.5));
    }
}

void measureListInWindow(const char *name, int runs)
{
    constexpr int idleSeconds = 10;
    const double start = cpuSeconds(RUSAGE_SELF);
    QElapsedTimer listing;
    listing.start();
    MainWindow window;
    window.show();
    const auto waitForRows = [&](int rows) {
        const auto *view = shown<QTreeView>(window, "runs");
        for (; view == nullptr || view->model()->rowCount() < rows; view = shown<QTreeView>(window, "runs"))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return listing.elapsed();
    };
    const qint64 newest = waitForRows(1);
    const qint64 all = waitForRows(runs);
    const double listed = cpuSeconds(RUSAGE_SELF);
    QEventLoop idle;
    QTimer::singleShot(idleSeconds * 1000, &idle, &QEventLoop::quit);
    idle.exec();
    std::printf("  the window, %s: %.3f s; the newest runs show after %lld ms, all after %lld ms; "
                "then %.1f ms a second\n",
                name, listed - start, newest, all, (cpuSeconds(RUSAGE_SELF) - listed) * 1000 / idleSeconds);
}

void measureHistory(int runs)
{
    constexpr int rounds = 7;
    const Sandbox sandbox;
    const LongHistory history(sandbox, runs, longJournal());
    std::printf("%d runs with journals of %lld kB, in CPU time\n", runs, longJournal().size() / 1000);
    // The peers: what a script would pay to read each journal, or only to ask how each run ended.
    const QStringList commands{"tfbuild runs", "tfbuild runs --json", "cat */journal.jsonl",
                               "tail -qn1 */journal.jsonl | jq -r .state"};
    QMap<QString, QList<double>> times;
    for (int round = 0; round <= rounds; ++round) {
        for (const QString &command : commands)
            times[command] << cpuSecondsOf("set -o pipefail && " + command);
    }
    for (const QString &command : commands)
        std::printf("  %s: median %.3f s; the first time %.3f s\n", qPrintable(command),
                    quantile(times[command].mid(1), 0.5), times[command].first());
    // To the cache files, this program is another build of the app.
    measureListInWindow("the first time", runs);
    measureListInWindow("again", runs);
}

QByteArray floodCommand(int seconds)
{
    return QString(R"(python3 -c '
import sys, time
start, batch = time.time(), %1 // 100
for tick in range(%2 * 100):
    numbers = range(tick * batch, (tick + 1) * batch)
    sys.stdout.write("".join(f"{n} Compiling tensorflow_plugin/src/amd_cpu/kernels/zendnn/zen_matmul_kernel.cc\n" for n in numbers))
    sys.stdout.flush()
    time.sleep(max(0, start + (tick + 1) / 100 - time.time()))
')")
        .arg(linesPerSecond)
        .arg(seconds)
        .toUtf8();
}

// Runs the event loop until told to stop, and prints how late a 10 ms timer fires.
void watchEventLoop(const char *name, const std::function<bool()> &isOver)
{
    QList<double> delays;
    QElapsedTimer sinceTick;
    QEventLoop loop;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    QObject::connect(&tick, &QTimer::timeout, [&] {
        delays.append(std::max(0.0, static_cast<double>(sinceTick.restart()) - 10));
        if (isOver())
            loop.quit();
    });
    sinceTick.start();
    tick.start(10);
    loop.exec();
    std::printf("%s: events late by %.0f ms at the 99th percentile, %.0f ms at worst; %.0f MB\n", name,
                quantile(delays, 0.99), quantile(delays, 1),
                megabytes(QCoreApplication::applicationPid(), "VmRSS"));
}

void measureFlood()
{
    const Sandbox sandbox;
    Answers answers = defaultAnswers();
    answers.tensorflow = "2.21";
    const RunFolder folder = startRun(answers, sandbox.fakePython(floodCommand(floodSeconds) + "\nprove"));
    MainWindow window;
    window.show();
    window.showRun(folder);
    waitUntil([&] { return QFile::exists(folder.log()); });
    const qint64 runner = readRun(folder).runnerPid;

    QElapsedTimer running;
    running.start();
    qint64 nextReport = 5000;
    watchEventLoop("window", [&] {
        if (running.elapsed() > nextReport) {
            nextReport += 10'000;
            std::printf("%2lld s: %lld lines shown, runner's peak %.1f MB, window %.1f MB\n",
                        running.elapsed() / 1000, shown<LogView>(window)->lineCount(),
                        megabytes(runner, "VmHWM"), megabytes(QCoreApplication::applicationPid(), "VmRSS"));
        }
        return !isAlive(runner);
    });
    const double seconds = static_cast<double>(running.elapsed()) / 1000;

    QFile log(folder.log());
    qint64 inOrder = 0;
    for (log.open(QIODevice::ReadOnly); !log.atEnd();)
        inOrder += log.readLine().startsWith(QByteArray::number(inOrder) + " Compiling") ? 1 : 0;
    std::printf("%lld of %d lines in order, in %.1f s; the run %s\n", inOrder, linesPerSecond * floodSeconds,
                seconds, qPrintable(stateId(readRun(folder).state())));
}

// The usual way to show a process's output in Qt, on a tenth of the flood.
void measurePeer()
{
    QPlainTextEdit view;
    view.setReadOnly(true);
    view.resize(1120, 720);
    view.show();
    QProcess flood;
    QObject::connect(&flood, &QProcess::readyRead, [&] { view.appendPlainText(flood.readAll()); });
    flood.start("bash", {"-c", floodCommand(floodSeconds / 10)});
    QElapsedTimer running;
    running.start();
    watchEventLoop("peer (QProcess into QPlainTextEdit)",
                   [&] { return flood.state() == QProcess::NotRunning; });
    std::printf("peer: %d lines in %.1f s\n", linesPerSecond * floodSeconds / 10,
                static_cast<double>(running.elapsed()) / 1000);
}

// logs.py times this whole process: the window opens the log, explains it, and draws 100 places in it.
void scrollThrough(const QString &log)
{
    constexpr int jumps = 100;
    MainWindow window;
    window.show();
    window.openLog(log);
    if (!waitUntil(
            [&] { return shown<LogView>(window) != nullptr && shown<LogView>(window)->currentLine() > 0; },
            600))
        qFatal("The log was not explained.");
    auto *view = shown<LogView>(window);
    QElapsedTimer drawing;
    drawing.start();
    for (int jump = 0; jump < jumps; ++jump) {
        view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum() / jumps * jump);
        view->viewport()->repaint();
    }
    std::printf("%lld lines, %.1f ms a jump\n", view->lineCount(),
                static_cast<double>(drawing.elapsed()) / jumps);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "overhead") {
        measureOverhead(std::max(1, arguments.value(2, "10").toInt()));
    } else if (arguments.value(1) == "cache") {
        measureCache(std::max(1, arguments.value(2, "3").toInt()));
    } else if (arguments.value(1) == "start") {
        measureStart();
    } else if (arguments.value(1) == "history") {
        measureHistory(std::max(1, arguments.value(2, "1000").toInt()));
    } else if (arguments.value(1) == "flood") {
        measureFlood();
        measurePeer();
    } else if (arguments.value(1) == "scroll") {
        scrollThrough(arguments.value(2));
    } else {
        std::fputs("Usage: scripts/benchmark overhead [PAIRS] | cache [PAIRS] | start | history [RUNS] | "
                   "flood | explain "
                   "PATTERNS | view\n",
                   stderr);
        return 2;
    }
    return 0;
}
