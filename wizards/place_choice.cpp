#include "wizards/place_choice.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/host/ssh_options.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QAbstractItemView>
#include <QDir>
#include <QKeyEvent>
#include <QRadioButton>

namespace tfb {
namespace {

// After an edit, the wizard would take Enter for Next, before the new machine has been looked at.
class EnterStaysHere final : public QObject
{
public:
    EnterStaysHere(QObject *parent, std::function<bool()> takeEdit)
        : QObject(parent)
        , m_takeEdit(std::move(takeEdit))
    {}

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        return (key == Qt::Key_Return || key == Qt::Key_Enter) && m_takeEdit();
    }

private:
    std::function<bool()> m_takeEdit;
};

QRadioButton *placeButton(const QString &name, const QString &text)
{
    auto *button = new QRadioButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

PlaceChoice::PlaceChoice(Draft &draft)
    : m_draft(draft)
    , m_overSsh(placeButton("overSsh", Tr::tr("Another machine, which the app reaches &over ssh")))
    , m_described(placeButton("described", Tr::tr("Only plan for a machine that a facts f&ile describes")))
    , m_hosts(new QComboBox)
    , m_factsFile(new QLineEdit)
{
    QAbstractButton *here = placeButton("thisMachine", Tr::tr("This &machine"));
    QWidget *hostRow = createHostRow();
    QWidget *factsRow = createFactsRow();
    (draft.answers().host.isEmpty() ? here : m_overSsh)->setChecked(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{here, m_overSsh, hostRow, m_described, factsRow})
        column->addWidget(part);
    for (QWidget *row : {hostRow, factsRow})
        row->setContentsMargins(24, 0, 0, 0);
    hostRow->setVisible(m_overSsh->isChecked());
    factsRow->hide();
    connect(m_overSsh, &QAbstractButton::toggled, hostRow, &QWidget::setVisible);
    connect(m_described, &QAbstractButton::toggled, factsRow, &QWidget::setVisible);
    for (QAbstractButton *button : {here, m_overSsh, m_described})
        connect(button, &QAbstractButton::clicked, this, &PlaceChoice::takePlace);
}

QWidget *PlaceChoice::createHostRow()
{
    m_hosts->setObjectName("host");
    m_hosts->setAccessibleName(Tr::tr("Build machine"));
    m_hosts->setEditable(true);
    m_hosts->setInsertPolicy(QComboBox::NoInsert);
    m_hosts->setCompleter(nullptr);
    m_hosts->addItems(configuredHosts(m_draft.answers().sshConfig));
    m_hosts->setCurrentIndex(-1);
    m_hosts->setCurrentText(m_draft.answers().host);
    m_hosts->lineEdit()->setPlaceholderText(Tr::tr("Its name, as you would give it to ssh"));
    // Not while the user types or scrolls, since each name would be connected to.
    connect(m_hosts->view(), &QAbstractItemView::pressed, this,
            [this] { QTimer::singleShot(200, this, &PlaceChoice::takePlace); });
    connect(m_hosts->lineEdit(), &QLineEdit::editingFinished, this, &PlaceChoice::takePlace);
    m_hosts->installEventFilter(new EnterStaysHere(m_hosts, [this] { return takePlace(); }));

    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(m_hosts, 1);
    row->addWidget(pushButton("connect", Tr::tr("Connec&t"), [this] {
        takePlace();
        m_draft.recheck();
    }));
    return widget;
}

QWidget *PlaceChoice::createFactsRow()
{
    m_factsFile->setObjectName("factsFile");
    m_factsFile->setAccessibleName(Tr::tr("Facts file"));
    m_factsFile->setPlaceholderText(Tr::tr("The facts file"));
    connect(m_factsFile, &QLineEdit::textEdited, this, &PlaceChoice::takePlace);
    auto *widget = new QWidget;
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->addWidget(withFileButton(m_factsFile, Tr::tr("Facts (*.json);;All files (*)")));
    column->addWidget(
        hintLabel(Tr::tr("To get this file, choose \"Save its facts\" on this page on the other "
                         "machine, or run there: tfbuild probe --json > facts.json")));
    return widget;
}

bool PlaceChoice::takePlace()
{
    const QString before = m_draft.answers().host;
    m_draft.set(&Answers::host,
                m_overSsh->isChecked() ? sshDestination(cleanValue(m_hosts->currentText())) : QString());
    m_draft.setFactsFile(m_described->isChecked()
                             ? resolvePath(cleanValue(m_factsFile->text()), QDir::homePath())
                             : QString());
    emit changed();
    return m_draft.answers().host != before;
}

QString PlaceChoice::missing() const
{
    if (m_overSsh->isChecked() && m_draft.answers().host.isEmpty())
        return Tr::tr("Give the machine's name, then choose Connect.");
    if (m_described->isChecked() && m_draft.factsFile().isEmpty())
        return Tr::tr("Choose the file that describes the machine.");
    return {};
}

} // namespace tfb
