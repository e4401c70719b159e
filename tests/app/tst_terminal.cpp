#include "core/model/shell.h"
#include "tests/support/sandbox.h"

using namespace tfb;
using namespace tfb::test;

// What tfbuild is like to use, and to install.
class TerminalTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString onTerminal(const QString &noColour) const
    {
        const QString python = m_sandbox.fakePython("echo '[5 / 20] x'; sleep 2; prove");
        const QString command =
            shellWords({tfbuildProgram, "verify", m_sandbox.profile({}), "--python", python});
        return execute({"script", "-qec", command, "/dev/null"},
                       {{"TERM", "xterm"}, {"NO_COLOR", noColour}, {"SHELL", "/bin/sh"}})
            .out;
    }

    static QString completed(const QString &line)
    {
        const QString script =
            R"(source "$0"; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tfbuild tfbuild; echo "${COMPREPLY[*]}")";
        const QString file = TESTS_FOLDER "/../packaging/completion.bash";
        return execute({"bash", "-c", script, file, line}).out.trimmed();
    }

private slots:
    void aTerminalGetsABarAndColoursAndAPipeNeither()
    {
        const QString coloured = onTerminal({});
        VERIFY_CONTAINS(coloured, "[#####---------------] 5/20");
        VERIFY_CONTAINS(coloured, "\x1b[32m");
        const QString plain = onTerminal("1");
        VERIFY_CONTAINS(plain, "] 5/20");
        VERIFY_LACKS(plain, QRegularExpression(R"(\x1b\[[\d;]*m)"));
        VERIFY_CONTAINS(plain, QRegularExpression(R"(\] 5/20 .* Step \d of \d: )"));
        const QString piped = tfbuild({"follow", "last"}).out;
        VERIFY_LACKS(piped, "\x1b");
        VERIFY_CONTAINS(piped, QRegularExpression(R"(==> .+ \(step 2 of \d\)\n)"));
    }

    void everyCommandExplainsItsOptionsWithin80Columns()
    {
        static const QRegularExpression option(R"(-[a-z-]+)");
        for (const QString &name : tfbuild({"complete"}).out.split('\n', Qt::SkipEmptyParts)) {
            const QString help = tfbuild({name, "--help"}).out;
            QVERIFY(help.startsWith("Usage: tfbuild " + name));
            for (const QRegularExpressionMatch &match : option.globalMatch(help.section('\n', 0, 0)))
                VERIFY_CONTAINS(help, "\n  " + match.captured() + ' ');
            VERIFY_LACKS(help, QRegularExpression("\n  .{79}"));
        }
    }

    void bashCompletesCommandsOptionsAndRuns()
    {
        QCOMPARE(completed("tfbuild rep"), "repeat report");
        QCOMPARE(completed("tfbuild report last --a"), "--anonymous");
        QCOMPARE(completed("tfbuild report last --format j"), "json junit");
        VERIFY_CONTAINS(completed("tfbuild status 2"),
                        tfbuild({"status", "last", "--json"}).json()["id"].toString());
    }

    void explanationsSpeakPortugueseAndIdsDoNot()
    {
        const QString log = TESTS_FOLDER "/logs/bazel/disk-full.log";
        const QJsonObject explained = tfbuild({"explain", log, "--json"}, {{"LC_ALL", "pt_BR.UTF-8"}}).json();
        QCOMPARE(explained["cause"], "disk-full");
        VERIFY_CONTAINS(explained["explanation"].toString(), "disco");
        const QString id = m_sandbox.verify("prove", {}, {{"TFBUILD_LANGUAGE", "pt_BR"}});
        const QJsonObject run = tfbuild({"status", id, "--json"}).json();
        QCOMPARE(run["state"], "succeeded");
        VERIFY_CONTAINS(run["verdict"].toString(), "está ativo");
    }

    void theInstalledProgramsWorkAndTheHeadlessOneNeedsNoGui()
    {
        const QString prefix = m_sandbox.path("usr");
        const QString build = PROGRAM_FOLDER "/..";
        VERIFY_STATUS(execute({"cmake", "--install", build, "--prefix", prefix}), 0);
        VERIFY_STATUS(execute({prefix + "/bin/tfbuild", "rules"}), 0);
        VERIFY_LACKS(execute({"ldd", prefix + "/bin/tfbuild"}).out,
                     QRegularExpression("Qt6(Gui|Widgets)|libX11|libGL"));
        SKIP_WITHOUT("desktop-file-validate");
        SKIP_WITHOUT("man");
        VERIFY_STATUS(
            execute({"desktop-file-validate", prefix + "/share/applications/org.tfbuild.Assistant.desktop"}),
            0);
        const Finished manual = execute({"man", "--warnings", "-l", prefix + "/share/man/man1/tfbuild.1.gz"});
        QCOMPARE(manual.err, QString());
        VERIFY_CONTAINS(manual.out, "compare RUN RUN");
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "tst_terminal.moc"
