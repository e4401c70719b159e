#include "wizards/power9/route_page.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/power9/options.h"
#include "core/recipes/power9/tables.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace tfb::power9 {
namespace {

struct Power9Route
{
    QString name;
    QString route;
    QString tensorflow;
    QString label;
    QString hint;
};

QList<Power9Route> power9Routes()
{
    return {{"routeUfcg", "prebuilt", "2.21.0",
             Tr::tr("Install TensorFlow 2.21 from the &ufcg-ibm conda channel"),
             Tr::tr("Minutes. It is the build of the team that found these patches.")},
            {"routeRocketce", "prebuilt", "2.14.1", Tr::tr("Install TensorFlow 2.14.1 from &RocketCE"),
             Tr::tr("Minutes. It lacks Keras 3 and NumPy 2.")},
            {"routeSource", "source", "2.21.0", Tr::tr("Build TensorFlow 2.21 from &source"),
             Tr::tr("5 to 10 hours, Bazel included. For your own flags or changes.")}};
}

} // namespace

RoutePage::RoutePage(Draft &draft)
    : DraftPage(draft, Tr::tr("Which way?"),
                Tr::tr("Each ends with the same test suite. All use only the processor."))
    , m_checks(curableChecks(draft, "routeChecks"))
{
    setLayout(
        fieldsBesideChecks({createRoutes(), createBuildOptions()}, Tr::tr("With these choices"), m_checks));
}

QWidget *RoutePage::createRoutes()
{
    auto *widget = new QWidget;
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    m_routes = new QButtonGroup(this);
    for (const Power9Route &route : power9Routes()) {
        auto *button = new QRadioButton(route.label);
        button->setObjectName(route.name);
        m_routes->addButton(button, static_cast<int>(m_routes->buttons().size()));
        QLabel *hint = hintLabel(route.hint);
        hint->setContentsMargins(24, 0, 0, 8);
        column->addWidget(button);
        column->addWidget(hint);
        connect(button, &QRadioButton::clicked, this, [this, route] {
            Answers answers = draft().answers();
            answers.route = route.route;
            answers.tensorflow = route.tensorflow;
            draft().replace(answers);
        });
    }
    return widget;
}

QWidget *RoutePage::createBuildOptions()
{
    m_buildOptions = new QWidget;
    auto *form = new Form(m_buildOptions);
    m_bazel = choiceField(draft(), &Answers::bazelVersion, "bazelVersion",
                          {{{}, {}}, {"pinned", Tr::tr("The one that the source pins")}});
    form->addField(Tr::tr("Ba&zel version"), m_bazel,
                   Tr::tr("Bazel has no Power9 binary, so it is built first, and kept."));
    form->addField(Tr::tr("&Packaging"),
                   flagField(draft(), &Options::condaPackage, "condaPackage",
                             Tr::tr("Also build a conda package, in a local channel")),
                   Tr::tr("Its recipe is written in any case."));
    form->addField(Tr::tr("More stub &targets"),
                   listField(draft(), &Options::stubTargets, "stubTargets", Tr::tr("None")),
                   Tr::tr("A stub is an empty stand-in for a download that Power9 cannot use. If the build "
                          "misses a target, it offers to add it."));
    return m_buildOptions;
}

bool RoutePage::present()
{
    const Answers &answers = draft().answers();
    const bool isOld = series(tensorFlowVersion(answers.tensorflow)) < tables().tensorflow;
    const int publishedRoute = isOld ? 1 : 0;
    m_routes->button(answers.fromSource() ? 2 : publishedRoute)->setChecked(true);
    m_routes->button(0)->setEnabled(!answers.practice);
    m_routes->button(1)->setEnabled(!answers.practice);
    m_bazel->setItemText(0, answers.practice
                                ? Tr::tr("The first that suits")
                                : Tr::tr("%1, which the reported build used").arg(tables().bazel.toString()));
    m_buildOptions->setEnabled(answers.fromSource());
    if (!draft().isSettled())
        return false;
    const CheckGroups &groups = draft().checks();
    m_checks->setChecks(worstFirst(groups.version + groups.own + groups.tools));
    return firstStop(groups.version) == nullptr && draft().problem().isEmpty();
}

} // namespace tfb::power9
