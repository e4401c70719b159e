#include "wizards/power9/build_options_page.h"

#include "core/base/tr.h"
#include "core/recipes/power9/options.h"
#include "core/recipes/power9/tables.h"
#include "wizards/fields.h"

namespace tfb::power9 {

BuildOptionsPage::BuildOptionsPage(Draft &draft)
    : DraftPage(draft, "Power9", Tr::tr("How should it be built for Power9?"),
                Tr::tr("You can leave all of these as they are."))
    , m_bazel(choiceField(draft, &Answers::bazelVersion, "bazelVersion",
                          {{{}, {}}, {"pinned", Tr::tr("The version that TensorFlow asks for")}}))
    , m_checks(curableChecks(draft, "routeChecks"))
{
    auto *fields = new QWidget;
    auto *form = new Form(fields);
    form->addField(
        Tr::tr("Ba&zel version"), m_bazel,
        Tr::tr("There is no ready-made Bazel for Power9, so the app builds it first and keeps it."));
    form->addField(
        Tr::tr("&Packaging"),
        flagField(draft, &Options::condaPackage, "condaPackage", Tr::tr("Also build a conda package")),
        Tr::tr("The package goes into a local channel. You get its conda recipe in any case."));
    form->addField(
        Tr::tr("More stub &targets"), listField(draft, &Options::stubTargets, "stubTargets", Tr::tr("None")),
        Tr::tr("A stub is an empty replacement for a download that Power9 cannot use. If the build "
               "misses a target, the app offers to add it here."));
    setLayout(fieldsBesideChecks({fields}, m_checks));
}

bool BuildOptionsPage::present()
{
    m_bazel->setItemText(0,
                         draft().answers().practice
                             ? Tr::tr("Automatic")
                             : Tr::tr("%1, which others have built it with").arg(tables().bazel.toString()));
    if (!draft().isSettled())
        return false;
    const CheckGroups &groups = draft().checks();
    m_checks->setChecks(groups.version + groups.own + groups.tools);
    return firstStop(groups.version) == nullptr && draft().problem().isEmpty();
}

} // namespace tfb::power9
