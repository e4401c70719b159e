#include "wizards/zentf/interfaces_page.h"

#include "core/base/tr.h"
#include "core/recipe/profile.h"
#include "core/recipes/zentf/choices.h"
#include "core/recipes/zentf/model.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/widgets.h"
#include "wizards/fields.h"

#include <QStandardItemModel>

namespace tfb::zentf {

InterfacesPage::InterfacesPage(Draft &draft)
    : DraftPage(draft, Tr::tr("Use and speed"), Tr::tr("How will you use zentf?"),
                Tr::tr("Most people need only Python. The app verifies each language that you tick."))
    , m_checks(curableChecks(draft, "interfaceChecks"))
{
    m_batch = new QWidget;
    (new Form(m_batch))
        ->addField(Tr::tr("Batch si&ze"),
                   countField(draft, &Options::batchSize, "batchSize", 1, maximumBatchSize),
                   Tr::tr("This applies to your model and to the benchmark."));
    auto *timed = new QWidget;
    (new Form(timed))
        ->addField(Tr::tr("Benchmar&k"),
                   flagField(draft, &Options::benchmark, "benchmark",
                             Tr::tr("Measure whether zentf is faster here")),
                   Tr::tr("This takes a few minutes, and needs an idle machine. The result then gets the "
                          "thread settings that were measured."));
    setLayout(fieldsBesideChecks(
        {createLanguages(), createJava(), createModel(), createNodes(), timed, createBenchmark(), m_batch},
        m_checks));
}

QWidget *InterfacesPage::createLanguages()
{
    const QList<std::pair<QString, QString>> languages{
        {"python", Tr::tr("&Python")}, {"cpp", Tr::tr("&C++")}, {"java", Tr::tr("&Java")}};
    auto *widget = new QWidget;
    auto *boxes = new QWidget;
    auto *column = new QVBoxLayout(boxes);
    column->setContentsMargins({});
    (new Form(widget))->addChoices(Tr::tr("Languages"), boxes);
    for (const auto &language : languages) {
        auto *box = new QCheckBox(language.second);
        box->setObjectName(language.first + "Interface");
        const auto show = [this, box, interface = language.first] {
            const QSignalBlocker quiet(box);
            box->setChecked(optionsOf(draft().answers()).wants(interface));
        };
        show();
        connect(&draft(), &Draft::replaced, box, show);
        connect(box, &QCheckBox::toggled, this, [this, interface = language.first](bool on) {
            Answers changed = draft().answers();
            QStringList &interfaces = changed.own.edit<Options>().interfaces;
            interfaces.removeAll(interface);
            if (on)
                interfaces << interface;
            draft().set(&Options::interfaces, chosenInterfaces(changed));
        });
        column->addWidget(box);
    }
    return widget;
}

QWidget *InterfacesPage::createJava()
{
    m_java = new QWidget;
    auto *form = new Form(m_java);
    form->addField(
        Tr::tr("J&DK from"),
        choiceField(draft(), &Options::javaFrom, "javaFrom",
                    {{"auto", Tr::tr("JAVA_HOME if it is set, otherwise PATH")}, {"path", Tr::tr("PATH")}}));
    form->addField(
        Tr::tr("Java's source c&lone"),
        withFolderButton(textField(draft(), &Options::javaSource, "javaSource", Tr::tr("None needed"),
                                   TextKind::PathOrUrl)),
        Tr::tr("You need a clone of tensorflow/java only for a version that this app does not support."));
    form->addField(Tr::tr("Its branch or &tag"), textField(draft(), &Options::javaRef, "javaRef",
                                                           Tr::tr("The one that matches TensorFlow")));
    return m_java;
}

QWidget *InterfacesPage::createModel()
{
    auto *widget = new QWidget;
    (new Form(widget))
        ->addField(
            Tr::tr("Your &model"),
            withFileButton(textField(draft(), &Options::model, "model", Tr::tr("None"), TextKind::Path),
                           Tr::tr("Models (*.keras *.h5 *.pb);;All files (*)")),
            Tr::tr("This is optional. The app can also verify and time a .keras file, a SavedModel or a "
                   "frozen graph of yours."));
    return widget;
}

QWidget *InterfacesPage::createNodes()
{
    const auto field = [this](QStringList Options::*answer, const QString &name, const QString &placeholder) {
        return listField(draft(), answer, name, placeholder, splitNodeList);
    };
    m_nodes = new QWidget;
    auto *form = new Form(m_nodes);
    form->addField(Tr::tr("&Input nodes"), field(&Options::modelInputs, "modelInputs",
                                                 Tr::tr("Automatic, or NAME, or NAME=32x224x224x3")));
    form->addField(Tr::tr("&Output nodes"),
                   field(&Options::modelOutputs, "modelOutputs", Tr::tr("Automatic")));
    return m_nodes;
}

QWidget *InterfacesPage::createBenchmark()
{
    m_precision =
        choiceField(draft(), &Options::benchmarkPrecision, "precision", {{"fp32", "FP32"}, {"bf16", {}}});
    m_threads = countField(draft(), &Options::benchmarkThreads, "threads", 0, maximumJobs);
    m_benchmark = new QWidget;
    auto *form = new Form(m_benchmark);
    form->addField(Tr::tr("Pr&ecision"), m_precision);
    form->addField(Tr::tr("Thre&ads"), m_threads);
    form->addField(Tr::tr("&Repeats"),
                   countField(draft(), &Options::benchmarkRepeats, "repeats", fewestRepeats, mostRepeats));
    return m_benchmark;
}

bool InterfacesPage::present()
{
    const Inputs &inputs = draft().inputs();
    const Answers &answers = inputs.answers;
    m_java->setVisible(optionsOf(answers).wants("java"));
    m_nodes->setVisible(!optionsOf(answers).model.isEmpty());
    m_benchmark->setVisible(optionsOf(answers).benchmark);
    m_batch->setVisible(optionsOf(answers).benchmark || !optionsOf(answers).model.isEmpty());
    const bool offersBf16 = hasBf16(inputs.host).value_or(true);
    m_precision->setItemText(1, offersBf16 ? "BF16" : Tr::tr("BF16 (not on this processor)"));
    qobject_cast<QStandardItemModel *>(m_precision->model())->item(1)->setEnabled(offersBf16);
    m_threads->setSpecialValueText(
        Tr::tr("One for each physical core (%1)").arg(usableCores(inputs.host).value_or(1)));
    if (!draft().isSettled())
        return false;

    Checks checks = draft().checks().own;
    if (const QString problem = draft().problem(); !problem.isEmpty())
        checks.append({"answers", Level::Stop, Tr::tr("Settings"), problem});
    m_checks->setChecks(worstFirst(checks));
    // Other STOPs may be cured by the options on the next page.
    return !optionsOf(answers).interfaces.isEmpty() && draft().problem().isEmpty();
}

} // namespace tfb::zentf
