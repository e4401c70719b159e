#include "ui/widgets/widgets.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QMessageBox>
#include <QStyle>
#include <QTimer>

namespace tfb {

QLabel *textLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Otherwise one long path would widen the whole window.
    label->setMinimumWidth(1);
    return label;
}

QLabel *headingLabel(const QString &text, double scale)
{
    QLabel *label = textLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = textLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *lineLabel(const QString &text)
{
    QLabel *label = textLabel(text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    label->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    return label;
}

QPushButton *pushButton(const QString &name, const QString &text, const std::function<void()> &onClick)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton *primary(QPushButton *button)
{
    QFont bold = button->font();
    bold.setBold(true);
    button->setFont(bold);
    button->setAutoDefault(true); // So that Enter presses it.
    // Only these roles, so that the rest follows the theme.
    QPalette colours;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        colours.setColor(group, QPalette::Button, QColor(0x14, 0x55, 0xa8));
        colours.setColor(group, QPalette::ButtonText, Qt::white);
    }
    // The app's own themes wrap Fusion. Other styles may ignore one of the two colours.
    if (button->style()->name() == "fusion" || button->style()->inherits("QProxyStyle"))
        button->setPalette(colours);
    return button;
}

static QWidget *besideButton(QWidget *stretched, QPushButton *button)
{
    auto *widget = new QWidget;
    auto *layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->addWidget(stretched, 1);
    layout->addWidget(button);
    return widget;
}

QWidget *copyableText(const QString &text)
{
    QLabel *label = textLabel(text);
    label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    label->setFrameShape(QFrame::StyledPanel);
    label->setBackgroundRole(QPalette::Base);
    label->setAutoFillBackground(true);
    label->setMargin(4);
    QPushButton *copy = pushButton("copy", Tr::tr("Copy"), [text] {
        QClipboard *clipboard = QApplication::clipboard();
        clipboard->setText(text);
        if (clipboard->supportsSelection()) // xterm pastes only from there.
            clipboard->setText(text, QClipboard::Selection);
    });
    QObject::connect(copy, &QPushButton::clicked, copy, [copy] {
        copy->setText(Tr::tr("Copied"));
        QTimer::singleShot(1500, copy, [copy] { copy->setText(Tr::tr("Copy")); });
    });
    return besideButton(label, copy);
}

static QWidget *withBrowseButton(QLineEdit *field, const std::function<QString()> &ask)
{
    const auto browse = [field, ask] {
        const QString path = ask();
        if (path.isEmpty())
            return;
        field->setText(path);
        emit field->textEdited(path);
    };
    QWidget *widget =
        besideButton(field, pushButton(field->objectName() + "Browse", Tr::tr("Browse…"), browse));
    widget->setFocusProxy(field);
    return widget;
}

QWidget *withFolderButton(QLineEdit *field)
{
    return withBrowseButton(field, [field] {
        return QFileDialog::getExistingDirectory(field, Tr::tr("Choose a folder"), field->text());
    });
}

QWidget *withFileButton(QLineEdit *field, const QString &filter)
{
    return withBrowseButton(field, [field, filter] {
        return QFileDialog::getOpenFileName(field, Tr::tr("Choose a file"), field->text(), filter);
    });
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setAccessibleName(Tr::tr("Details"));
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QWidget *outermostWindow(QWidget *widget)
{
    while (widget != nullptr && widget->parentWidget() != nullptr)
        widget = widget->parentWidget();
    return widget;
}

void showProblem(QWidget *parent, const QString &message)
{
    logEvent(message);
    auto *box = new QMessageBox(QMessageBox::Warning, Tr::tr("That did not work"), message, QMessageBox::Ok,
                                outermostWindow(parent));
    box->setObjectName("problem");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->show();
}

bool attempt(QWidget *parent, const std::function<void()> &action)
{
    const QString problem = failureOf(action);
    if (!problem.isEmpty())
        showProblem(parent, problem);
    return problem.isEmpty();
}

bool confirm(QWidget *parent, const QString &title, const QString &text, const QString &action)
{
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton *button = box.addButton(action, QMessageBox::DestructiveRole);
    button->setObjectName("confirm");
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == button;
}

} // namespace tfb
