#include "ui/widgets/glossary.h"

#include "core/base/tr.h"
#include "core/recipe/catalogue.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {
namespace {

QList<Term> allTerms()
{
    QList<Term> terms{
        {"Bazel", Tr::tr("The program that builds TensorFlow. It downloads what the source needs and runs "
                         "the compilers. Each compiler call is an action.")},

        {"conda", Tr::tr("A package manager that installs Python, compilers and Bazel without administrator "
                         "rights. mamba and micromamba do the same.")},
        {"glibc",
         Tr::tr("The system's C library. A program needs at least the version that it was built with.")},

        {Tr::tr("Patch"),
         Tr::tr("A small change to the app's own copy of the source. Your checkout is never written to.")},
        {Tr::tr("Practice build"), Tr::tr("A build of a small sample project. It tests the machine and its "
                                          "tools in minutes, but gives you nothing to work with.")},
        {Tr::tr("Profile"), Tr::tr("A file that holds the settings of a build, so that it can be repeated.")},
        {Tr::tr("Facts file"),
         Tr::tr("A file that describes a machine, so that you can plan for it on another one.")},
        {Tr::tr("Ready-made"),
         Tr::tr("Already built by its makers. It only has to be installed, which takes minutes.")},
        {Tr::tr("Rehearsal"), Tr::tr("A short trial before the long compile. It compiles a few samples, so "
                                     "that most problems show in minutes instead of hours.")},
        {Tr::tr("Run"), Tr::tr("One attempt to install, build or verify something. The app keeps its "
                               "settings, log and result.")},
        {Tr::tr("Source"), Tr::tr("The program text from which TensorFlow or zentf is built.")},
        {Tr::tr("Remote cache"),
         Tr::tr("A server that keeps compiled files, so that other machines need not compile them again.")},
        {"Slurm", Tr::tr("A cluster's queue. It runs a job on a compute node when one is free.")},
        {"STOP", Tr::tr("A problem that stops the app, because the build cannot work or its result could not "
                        "be verified.")},
        {Tr::tr("Result"), Tr::tr("What you get from a run that has passed verification. It has its own "
                                  "folder, which no later run changes.")},
        {"venv", Tr::tr("A folder with a Python and packages of its own.")},
        {Tr::tr("Wheel"), Tr::tr("A Python package in one file, ready for pip to install.")},
        {Tr::tr("Workspace"), Tr::tr("The folder in which the app builds. It holds a copy of the source, the "
                                     "build's tools and Bazel's files.")}};
    for (const Recipe *recipe : recipes())
        terms << recipe->terms();
    std::ranges::sort(terms, {}, [](const Term &term) { return term.name.toLower(); });
    return terms;
}

QString captionOf(const QObject *object)
{
    if (const auto *label = qobject_cast<const QLabel *>(object))
        return label->text().remove('&');
    const auto *button = qobject_cast<const QAbstractButton *>(object);
    return button == nullptr ? QString() : button->text().remove('&');
}

class TermTips final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip || !watched->property("toolTip").toString().isEmpty())
            return false;
        QString tip;
        for (const Term &term : termsIn(captionOf(watched)))
            tip += "<p><b>" + term.name.toHtmlEscaped() + "</b><br>" + term.meaning.toHtmlEscaped() + "</p>";
        if (!tip.isEmpty())
            QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), tip,
                               static_cast<QWidget *>(watched));
        return !tip.isEmpty();
    }
};

void addTerms(QGridLayout &grid, const QString &heading, const QList<Term> &terms)
{
    if (terms.isEmpty())
        return;
    grid.addWidget(headingLabel(heading, 1.2), grid.rowCount(), 0, 1, 2);
    for (const Term &term : terms) {
        QLabel *name = headingLabel(term.name, 1);
        name->setWordWrap(false);
        name->setMinimumWidth(0);
        grid.addWidget(name, grid.rowCount(), 0);
        grid.addWidget(textLabel(term.meaning), grid.rowCount() - 1, 1);
    }
}

} // namespace

QList<Term> termsIn(const QString &text)
{
    QList<Term> terms = text.isEmpty() ? QList<Term>() : allTerms();
    terms.removeIf([&](const Term &term) {
        // In the plural too, but not as the start of another word.
        return !text.contains(QRegularExpression("\\b" + QRegularExpression::escape(term.name) + "(e?s)?\\b",
                                                 QRegularExpression::CaseInsensitiveOption
                                                     | QRegularExpression::UseUnicodePropertiesOption));
    });
    return terms;
}

void explainTermsInToolTips()
{
    qApp->installEventFilter(new TermTips(qApp));
}

void showGlossary(QWidget *window)
{
    QString shownText;
    for (const QWidget *widget : window->findChildren<QWidget *>())
        shownText += widget->isVisible() ? captionOf(widget) + '\n' : QString();
    const QList<Term> here = termsIn(shownText);
    QList<Term> others = allTerms();
    others.removeIf([&](const Term &term) { return std::ranges::count(here, term.name, &Term::name) > 0; });

    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(8);
    addTerms(*grid, Tr::tr("On this page"), here);
    addTerms(*grid, Tr::tr("Elsewhere"), others);

    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Terms"));
    dialog.resize(780, 560);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(scrolling(content));
    layout->addWidget(pushButton("close", Tr::tr("&Close"), [&dialog] { dialog.accept(); }), 0,
                      Qt::AlignTrailing);
    dialog.exec();
}

} // namespace tfb
