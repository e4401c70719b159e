#include "wizards/machine_page.h"

#include "core/model/tr.h"
#include "ui/banner.h"
#include "ui/check_list.h"
#include "ui/widgets.h"
#include "wizards/fields.h"

#include <QBoxLayout>

namespace tfb {

MachinePage::MachinePage(Draft &draft)
    : DraftPage(draft, Tr::tr("This machine"),
                Tr::tr("The app never installs system packages. Where one is missing, it shows the command."))
    , m_verdict(new Banner("machineVerdict"))
    , m_checks(new CheckList("machineChecks"))
    , m_recheck(pushButton("recheck", Tr::tr("Check &again"), [&draft] { draft.recheck(); }))
{
    QComboBox *family = choiceField(draft, &Answers::osFamily, "osFamily",
                                    {{{}, Tr::tr("As detected")},
                                     {"debian", Tr::tr("Debian or Ubuntu")},
                                     {"rhel", Tr::tr("RHEL, AlmaLinux, Rocky or Fedora")},
                                     {"other", Tr::tr("Another")}});
    auto *label = new QLabel(Tr::tr("&OS family"));
    label->setBuddy(family);
    auto *controls = new QHBoxLayout;
    controls->addWidget(label);
    controls->addWidget(family);
    controls->addStretch();
    controls->addWidget(m_recheck);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_verdict);
    layout->addWidget(scrolling(m_checks), 1);
    layout->addLayout(controls);
}

bool MachinePage::present()
{
    m_recheck->setEnabled(!draft().isProbing());
    if (draft().isProbing()) {
        m_verdict->present({{}, Level::Unknown, {}, Tr::tr("Looking at this machine…")});
        return false;
    }
    const Checks checks = draft().checks().machine + draft().checks().tools;
    m_checks->setChecks(worstFirst(checks));

    // Other STOPs must not bar the way to the options that cure them.
    const QStringList incurable{"arch", "cpu-features", "glibc"};
    for (const Check &check : checks) {
        if (check.level == Level::Stop && incurable.contains(check.id)) {
            m_verdict->present(check);
            return false;
        }
    }
    switch (worstLevel(checks)) {
    case Level::Stop:
        m_verdict->present({{},
                            Level::Stop,
                            {},
                            Tr::tr("The build cannot work as things are."),
                            Tr::tr("Apply the fixes below and check again. Or go on: another option, such as "
                                   "the published wheel, may not need them.")});
        break;
    case Level::Warn:
        m_verdict->present(
            {{}, Level::Warn, {}, Tr::tr("Nothing here stops the build, but read the warnings.")});
        break;
    default:
        m_verdict->present({{}, Level::Ok, {}, Tr::tr("Nothing here stops the build.")});
    }
    return true;
}

} // namespace tfb
