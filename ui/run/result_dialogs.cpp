#include "ui/run/result_dialogs.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace tfb {
namespace {

class Question final : public QDialog
{
public:
    Question(QWidget *parent, const QString &title, const QString &introduction)
        : QDialog(parent)
        , m_layout(new QVBoxLayout(this))
    {
        setWindowTitle(title);
        setMinimumWidth(fontMetrics().averageCharWidth() * 84);
        add(textLabel(introduction));
    }

    void add(QWidget *widget) { m_layout->addWidget(widget); }

    QLineEdit *labelledField(const QString &name, const QString &label, const QString &placeholder)
    {
        auto *field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setPlaceholderText(placeholder);
        m_layout->addSpacing(6);
        add(textLabel(label));
        return field;
    }

    bool ask(const QString &action)
    {
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton *goOn = primary(buttons->addButton(action, QDialogButtonBox::AcceptRole));
        goOn->setObjectName("confirm");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_layout->addSpacing(6);
        add(buttons);
        goOn->setDefault(true);
        return exec() == QDialog::Accepted;
    }

private:
    QVBoxLayout *m_layout;
};

} // namespace

QString askForEnvironment(QWidget *parent, const QString &host)
{
    Question question(parent, Tr::tr("Install into my environment"),
                      Tr::tr("You will see which packages change before anything is installed."));
    QLineEdit *field = question.labelledField(
        "environment",
        host.isEmpty() ? Tr::tr("The folder of your venv or conda environment")
                       : Tr::tr("The folder of your venv or conda environment on %1").arg(host),
        "~/project/.venv");
    question.add(host.isEmpty() ? withFolderButton(field) : field);
    return question.ask(Tr::tr("Show the changes")) ? cleanValue(field->text()) : QString();
}

bool confirmChanges(QWidget *parent, const QString &python, const QStringList &changes)
{
    Question question(parent, Tr::tr("Install into my environment"),
                      changes.isEmpty() ? Tr::tr("No package has to change in %1.").arg(python)
                                        : Tr::tr("These packages will change in %1:").arg(python));
    if (!changes.isEmpty()) {
        auto *list = new QPlainTextEdit(changes.join('\n'));
        list->setObjectName("changes");
        list->setAccessibleName(Tr::tr("Packages"));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        question.add(list);
    }
    question.add(textLabel(Tr::tr("After installing, the app verifies the result in that environment. If the "
                                  "verification fails, the app restores the environment.")));
    return question.ask(Tr::tr("Install"));
}

std::optional<ProofRequest> askForProof(QWidget *parent)
{
    Question question(
        parent, Tr::tr("Verify again or benchmark"),
        Tr::tr("The app verifies the result again, as it is now. This does not change the result."));
    QLineEdit *model = question.labelledField(
        "model",
        Tr::tr("Your own model (optional): a .keras file, a SavedModel's saved_model.pb, or a frozen graph"),
        Tr::tr("None"));
    question.add(withFileButton(model, Tr::tr("Models (*.keras *.h5 *.pb);;All files (*)")));
    QLineEdit *inputs = question.labelledField(
        "modelInputs", Tr::tr("Input shapes, if the model does not specify them"), "images=8x224x224x3");
    question.add(inputs);
    auto *benchmark = new QCheckBox(Tr::tr("Also compare its speed with standard TensorFlow"));
    benchmark->setObjectName("benchmark");
    question.add(benchmark);
    if (!question.ask(Tr::tr("Start")))
        return std::nullopt;
    return ProofRequest{resolvePath(cleanValue(model->text()), QDir::homePath()), inputs->text(),
                        benchmark->isChecked()};
}

} // namespace tfb
