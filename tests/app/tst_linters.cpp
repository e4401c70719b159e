// The linters are run on small trees with a fault planted in them.

#include "tests/support/sandbox.h"

using namespace tfb::test;

class LintersTest : public QObject
{
    Q_OBJECT

private slots:
    void includesAreChecked_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char *name, const QString &file, const QString &header,
                            const QString &complaint) { QTest::newRow(name) << file << header << complaint; };
        row("downward", "core/runner/runner.cpp", "core/model/plan.h", {});
        row("a recipe's own page", "wizards/one/page.cpp", "core/recipes/one/options.h", {});
        row("upward", "core/base/text.cpp", "core/model/plan.h", "core/model is above core/base");
        row("cycle", "core/model/check.cpp", "core/model/plan.h", "in a cycle");
        row("into a recipe", "core/runner/runner.cpp", "core/recipes/one/options.h", "one recipe alone");
        row("between recipes", "core/recipes/two/plan.cpp", "core/recipes/one/options.h", "one recipe alone");
        row("new folder", "core/stray/file.cpp", "core/model/plan.h", "is in no layer");
    }

    void includesAreChecked()
    {
        QFETCH(QString, file);
        QFETCH(QString, header);
        QFETCH(QString, complaint);
        const Sandbox sandbox;
        sandbox.write("core/model/plan.h", "#include \"core/model/check.h\"\n");
        sandbox.write(file, "#include \"" + header.toUtf8() + "\"\n");
        const Finished done = execute({"python3", TESTS_FOLDER "/../scripts/layers.py", sandbox.path()});
        VERIFY_STATUS(done, complaint.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(done.err, complaint);
    }

    // scripts/tidy.py includes the sources from one unit, so to clang-tidy each is a header.
    void clangTidyReadsAFolderWithADigitInItsName()
    {
        SKIP_WITHOUT("clang-tidy");
        const Sandbox sandbox;
        const QString planted =
            sandbox.write("core/recipes/power9/planted.cpp", "int *nothing() { return 0; }\n");
        const QString unit = sandbox.write("unit.cpp", "#include \"" + planted.toUtf8() + "\"\n");
        const Finished done =
            execute({"clang-tidy", "--config-file=" TESTS_FOLDER "/../.clang-tidy", unit, "--"});
        VERIFY_STATUS(done, 1);
        VERIFY_CONTAINS(done.out, "modernize-use-nullptr");
    }
};

QTEST_GUILESS_MAIN(LintersTest)
#include "tst_linters.moc"
