#include "tests/support/gui.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/pending_changes.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace tfb::test {

template<typename Widget>
static Widget *usable(const QWidget &window, const QString &name)
{
    Widget *widget = nullptr;
    const bool found = waitUntil(
        [&] {
            widget = shown<Widget>(window, name);
            return widget != nullptr && widget->isEnabled();
        },
        60);
    return found ? widget : nullptr;
}

bool click(const QWidget &window, const QString &name)
{
    auto *button = usable<QAbstractButton>(window, name);
    if (button != nullptr) // Near its left edge, where a check box has its box.
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    return button != nullptr;
}

bool type(const QWidget &window, const QString &name, const QString &text)
{
    auto *field = usable<QWidget>(window, name);
    if (field == nullptr)
        return false;
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    return true;
}

bool choose(const QWidget &window, const QString &name, int index)
{
    auto *box = usable<QComboBox>(window, name);
    if (box == nullptr)
        return false;
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(box, Qt::Key_Down);
    return box->currentIndex() == index;
}

bool chooseBuild(const QWidget &window, const QString &recipe, const QString &way)
{
    return click(window, "recipe-" + recipe) && click(window, "route-" + way);
}

bool goToReview(const QWidget &window)
{
    const auto *wizard = usable<QWizard>(window, {});
    while (wizard != nullptr && wizard->nextId() >= 0) {
        if (!clickWizard(window, QWizard::NextButton))
            return false;
    }
    return wizard != nullptr;
}

void clickCell(QAbstractItemView &view, int row, int column)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, column)).center());
}

QString reviewedCommands(const QWidget &window, int stage)
{
    const auto clickTab = [](QTabBar *tabs, int tab) {
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    };
    clickTab(shown<QTabWidget>(window, "reviewTabs")->tabBar(), 1);
    clickTab(shown<QTabBar>(window, "stageTabs"), stage);
    return shown<CodeView>(window, "commands")->toPlainText();
}

bool clickWizard(const QWidget &window, QWizard::WizardButton which)
{
    const auto *wizard = usable<QWizard>(window, {});
    if (wizard == nullptr || !click(window, wizard->button(which)->objectName()))
        return false;
    return which != QWizard::FinishButton || changesHaveEnded();
}

bool canGoOn(const QWidget &window)
{
    const auto *wizard = shown<QWizard>(window);
    return wizard->button(wizard->nextId() < 0 ? QWizard::FinishButton : QWizard::NextButton)->isEnabled();
}

bool clickAndAnswer(const QWidget &window, const QString &name, const std::function<void(QWidget &)> &answer)
{
    bool answered = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (QWidget *dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog != &window && !std::exchange(answered, true))
            answer(*dialog);
    });
    watch.start(50);
    return click(window, name) && waitUntil([&] { return answered; }, 300);
}

bool clickAndSave(const QWidget &window, const QString &name, const QString &path)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const auto save = [&](QWidget &dialog) {
        shown<QLineEdit>(dialog, "fileNameEdit")->setText(path);
        QTest::keyClick(&dialog, Qt::Key_Return);
    };
    return clickAndAnswer(window, name, save) && changesHaveEnded() && QFile::exists(path);
}

bool exportReport(const QWidget &window, int format, const QString &path)
{
    const auto save = [&](QWidget &dialog) {
        if (!choose(dialog, "reportFormat", format) || !clickAndSave(dialog, "saveReport", path))
            dialog.close();
    };
    return clickAndAnswer(window, "exportReport", save) && QFile::exists(path);
}

bool changesHaveEnded()
{
    return waitUntil([] { return PendingChanges::instance().isEmpty(); }, 60);
}

bool bannerSays(const QWidget &window, const QString &name, const QString &text, int seconds)
{
    const auto says = [&] {
        const auto *banner = shown<Banner>(window, name);
        return banner != nullptr ? banner->text() : QString();
    };
    if (waitUntil([&] { return says().contains(text); }, seconds))
        return true;
    qWarning() << name << "says:" << says();
    return false;
}

} // namespace tfb::test
