#include "wizards/options_page.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"
#include "wizards/fields.h"

namespace tfb {

// A profile may have set some, and the user should see those.
static bool hasAdvancedSettings(const Answers &answers)
{
    const QStringList advanced{"offline_sources", "environment", "conda_tool",         "compiler_from",
                               "bazel_from",      "bazel_flags", "warnings_as_errors", "rehearse"};
    return std::ranges::any_of(changesBetween({}, answers), [&](const ProfileChange &change) {
        return advanced.contains(change.key) || change.key.startsWith("cache.");
    });
}

OptionsPage::OptionsPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Options"), Tr::tr("Do you want to change any options?"),
                Tr::tr("You can leave all of them as they are."))
    , m_checks(curableChecks(draft, "optionChecks"))
{
    QWidget *basics = createBasics();
    auto *advanced = new Fold("advanced", Tr::tr("&Advanced options"), createAdvanced());
    advanced->setOpen(hasAdvancedSettings(draft.answers()));
    setLayout(fieldsBesideChecks({basics, advanced}, m_checks));
}

QWidget *OptionsPage::createBasics()
{
    QList<std::pair<QString, QString>> pythons{{{}, {}}};
    for (const QString &version : toStrings(toolTables().pythons))
        pythons.append({version, version});
    m_python = choiceField(draft(), &Answers::python, "python", pythons);

    m_jobs = countField(draft(), &Answers::jobs, "jobs", 0, maximumJobs);
    QLineEdit *flags = textField(draft(), &Answers::optimisationFlags, "optFlags", "-O2");

    auto *widget = new QWidget;
    auto *form = new Form(widget);
    m_rows["python"] = form->addField(
        Tr::tr("&Python version"), m_python,
        Tr::tr("TensorFlow goes into a new environment. Your own environments are not changed."));
    form->addField(
        Tr::tr("&Workspace folder"),
        withFolderButton(textField(draft(), &Answers::workspaceRoot, "workspaceRoot", Tr::tr("Automatic"),
                                   TextKind::BuildMachinePath)),
        Tr::tr("This folder on the build machine holds the results, the build's files and the caches."));
    m_sourceRows["jobs"] =
        form->addField(Tr::tr("Parallel &jobs"), m_jobs,
                       Tr::tr("How many files are compiled at once. Each needs 2 to 3 GiB of memory."));
    m_sourceRows["opt_flags"] =
        form->addField(Tr::tr("&Optimisation flags"), flags,
                       Tr::tr("The compiler uses these for the code that runs on the processor."));
    QWidget *suite = flagField(draft(), &Answers::testSuite, "testSuite", Tr::tr("Also run the test s&uite"));
    m_rows["test_suite"] = form->addField(QString(), suite, Tr::tr("Its 36 checks take a minute or two."));
    return widget;
}

QWidget *OptionsPage::createAdvanced()
{
    QComboBox *environment = choiceField(draft(), &Answers::environment, "environment",
                                         {{"auto", Tr::tr("conda if it is installed, otherwise a venv")},
                                          {"conda", Tr::tr("conda, mamba or micromamba")},
                                          {"venv", Tr::tr("A venv")}});
    QComboBox *condaTool = choiceField(draft(), &Answers::condaTool, "condaTool",
                                       {{"auto", Tr::tr("Whichever is installed")},
                                        {"micromamba", "micromamba"},
                                        {"mamba", "mamba"},
                                        {"conda", "conda"},
                                        {"own", Tr::tr("The app's own micromamba")}});
    QComboBox *bazel = choiceField(draft(), &Answers::bazelFrom, "bazelFrom",
                                   {{"auto", Tr::tr("Automatic")},
                                    {"path", Tr::tr("The installed one")},
                                    {"conda", Tr::tr("conda-forge")},
                                    {"release", Tr::tr("The official release")},
                                    {"source", Tr::tr("Its source, built here")}});
    QComboBox *compiler = choiceField(
        draft(), &Answers::compilerFrom, "compilerFrom",
        {{"auto", Tr::tr("The installed one, unless it is too old")}, {"conda", Tr::tr("conda-forge")}});
    QLineEdit *bazelFlags = wordsField(draft(), &Answers::bazelFlags, "bazelFlags");
    QWidget *strict = flagField(draft(), &Answers::warningsAsErrors, "warningsAsErrors",
                                Tr::tr("Treat compiler warnings as errors"));
    QWidget *rehearse =
        flagField(draft(), &Answers::rehearse, "rehearse", Tr::tr("Rehearse before co&mpiling"));

    auto *widget = new QWidget;
    auto *form = new Form(widget);
    form->addField(Tr::tr("Offline &sources"),
                   withFolderButton(textField(draft(), &Answers::offlineSources, "offlineSources",
                                              Tr::tr("None"), TextKind::Path)),
                   Tr::tr("On a machine without internet, choose the bundle that holds the downloads."));
    form->addField(Tr::tr("&Environment"), environment);
    form->addField(Tr::tr("Con&da tool"), condaTool);
    m_sourceRows["compiler_from"] = form->addField(Tr::tr("&gcc from"), compiler);
    m_sourceRows["bazel_from"] = form->addField(Tr::tr("Ba&zel from"), bazel);
    m_sourceRows["bazel_flags"] = form->addField(Tr::tr("Extra Bazel f&lags"), bazelFlags);
    m_sourceRows["warnings_as_errors"] = form->addField(QString(), strict);
    m_sourceRows["rehearse"] = form->addField(
        QString(), rehearse,
        Tr::tr("The app compiles a few samples first, to find problems in minutes instead of hours."));
    m_sourceRows["cache.disk"] = form->addField(
        QString(), flagField(draft(), &Answers::diskCache, "diskCache", settingLabel("cache.disk")));
    m_sourceRows["cache.repository"] =
        form->addField(QString(), flagField(draft(), &Answers::repositoryCache, "repositoryCache",
                                            settingLabel("cache.repository")));
    m_sourceRows["cache.remote"] =
        form->addField(Tr::tr("&Remote cache"), textField(draft(), &Answers::remoteCache, "remoteCache",
                                                          Tr::tr("None, or https://… or grpcs://…")));
    m_sourceRows["cache.upload"] =
        form->addField(QString(), flagField(draft(), &Answers::uploadsResults, "upload",
                                            Tr::tr("Upload what is compiled here")));
    m_sourceRows["cache.executor"] =
        form->addField(Tr::tr("Remote e&xecutor"), textField(draft(), &Answers::remoteExecutor,
                                                             "remoteExecutor", Tr::tr("None, or grpcs://…")));
    m_sourceRows["cache.token_file"] = form->addField(
        Tr::tr("&Token file"),
        textField(draft(), &Answers::tokenFile, "tokenFile", Tr::tr("None"), TextKind::BuildMachinePath),
        Tr::tr(
            "This file is on the build machine. Only Bazel reads it, so no log or report holds the token."));
    return widget;
}

bool OptionsPage::present()
{
    const Inputs &inputs = draft().inputs();
    Inputs automatic = inputs;
    automatic.answers.python.clear();
    const Setup setup = recipeSetup(automatic);
    m_python->setItemText(0, Tr::tr("Automatic (%1)").arg(setup.python.toString()));
    m_jobs->setSpecialValueText(Tr::tr("Automatic (%1)").arg(setup.automaticJobs));
    showRowsInUse(m_rows, inputs.answers);
    for (auto row = m_sourceRows.cbegin(); row != m_sourceRows.cend(); ++row) {
        setRowVisible(row.value(), inputs.answers.fromSource()
                                       && recipeOf(inputs.answers).usesKey(inputs.answers, row.key()));
    }
    if (!draft().isSettled())
        return false;

    const CheckGroups &groups = draft().checks();
    Checks checks = groups.version + groups.machine + groups.own;
    checks.removeIf([](const Check &check) { return check.level != Level::Stop; });
    checks += groups.tools + groups.options;
    if (const QString problem = draft().problem(); !problem.isEmpty())
        checks.append({"answers", Level::Stop, Tr::tr("Settings"), problem});
    m_checks->setChecks(worstFirst(checks));
    // The review page bars the start, and still lets the user save the answers.
    return draft().problem().isEmpty();
}

} // namespace tfb
