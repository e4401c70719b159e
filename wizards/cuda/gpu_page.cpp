#include "wizards/cuda/gpu_page.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/guidance.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"
#include "wizards/cuda/grid_view.h"
#include "wizards/fields.h"

#include <QCompleter>

namespace tfb::cuda {

GpuPage::GpuPage(Draft &draft)
    : DraftPage(draft, Tr::tr("GPU and CUDA"), Tr::tr("Which card is the build for?"),
                Tr::tr("Leave a field empty to get the app's choice, shown in grey. That is the safest."))
    , m_grid(new GridView([&draft](const Version &tensorflow, const Version &toolkit) {
        Answers answers = draft.answers();
        if (series(tensorFlowVersion(answers.tensorflow)) != tensorflow)
            answers.tensorflow = padded(tensorflow).toString();
        answers.own.edit<Options>().toolkit = toolkit.toString();
        draft.replace(answers);
    }))
    , m_checks(curableChecks(draft, "gpuChecks"))
{
    QWidget *card = createCard();
    QWidget *shortWay = createShortWay();
    auto *grid = new Fold("showGrid", Tr::tr("Which TensorFlow works with which CUDA?"), m_grid);
    setLayout(fieldsBesideChecks({card, shortWay, createToolchain(), grid}, m_checks));
}

QWidget *GpuPage::createShortWay()
{
    m_stockNote = textLabel();
    m_stockNote->setObjectName("readyMadeNote");
    m_route = pushButton("tryStock", Tr::tr("Switch to the &ready-made TensorFlow"), [this] {
        draft().chooseRoute("prebuilt", false);
        wizard()->back(); // This page has nothing to ask of a ready-made package.
    });
    m_shortWay = new QWidget;
    auto *column = new QVBoxLayout(m_shortWay);
    column->setContentsMargins({});
    column->addWidget(m_stockNote);
    column->addWidget(m_route, 0, Qt::AlignLeading);
    return m_shortWay;
}

QComboBox *GpuPage::createCompilers()
{
    auto *box = new QComboBox;
    box->setObjectName("gpuCompiler");
    box->addItem(Tr::tr("nvcc, from the toolkit"), QStringList{"auto", {}});
    box->addItem(Tr::tr("clang, whichever suits"), QStringList{"clang", {}});
    for (int version = 17; version <= tables().newestClang; ++version)
        box->addItem(QString("clang %1").arg(version), QStringList{"clang", QString::number(version)});
    const auto show = [this, box] {
        const Answers &answers = draft().answers();
        const bool isNvcc =
            optionsOf(answers).compiler == "nvcc"
            || (optionsOf(answers).compiler == "auto" && optionsOf(answers).clangVersion.isEmpty());
        const QStringList value =
            isNvcc ? QStringList{"auto", {}} : QStringList{"clang", optionsOf(answers).clangVersion};
        const QSignalBlocker quiet(box);
        if (box->findData(value) < 0)
            box->addItem("clang " + optionsOf(answers).clangVersion, value);
        box->setCurrentIndex(box->findData(value));
    };
    show();
    connect(&draft(), &Draft::replaced, box, show);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        draft().set(&Options::compiler, box->currentData().toStringList().first());
        draft().set(&Options::clangVersion, box->currentData().toStringList().last());
    });
    return box;
}

QWidget *GpuPage::createCard()
{
    m_cards = listField(draft(), &Options::cards, "cards", {});
    auto *names = new QCompleter(tables().cards.keys(), m_cards);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setFilterMode(Qt::MatchContains);
    m_cards->setCompleter(names);
    connect(names, qOverload<const QString &>(&QCompleter::activated), m_cards, &QLineEdit::textEdited);
    auto *widget = new QWidget;
    (new Form(widget))
        ->addField(
            Tr::tr("&Card"), m_cards,
            Tr::tr(
                "For a card in another machine, type its name. The app then says whether it needs a build."));
    return widget;
}

QWidget *GpuPage::createToolchain()
{
    m_capabilities = listField(draft(), &Options::computeCapabilities, "capabilities", {});
    m_toolkit = textField(draft(), &Options::toolkit, "toolkit", {});
    m_cudnn = textField(draft(), &Options::cudnn, "cudnn", {});
    m_host = textField(draft(), &Options::hostCompiler, "hostCompiler", {});

    auto *widget = new QWidget;
    auto *form = new Form(widget);
    form->addField(
        Tr::tr("Compute ca&pability"), m_capabilities,
        Tr::tr("This is the card's generation, such as 12.0 or sm_120. It is not a CUDA version."));
    form->addField(Tr::tr("CUDA &toolkit"), m_toolkit);
    form->addField(Tr::tr("cu&DNN version"), m_cudnn);
    form->addField(Tr::tr("&GPU compiler"), createCompilers(),
                   Tr::tr("It compiles the code that runs on the card."));
    m_hostRow = form->addField(Tr::tr("H&ost compiler"), m_host,
                               Tr::tr("It compiles the code that runs on the processor."));
    return widget;
}

void GpuPage::presentShortWay()
{
    const Inputs inputs = onComputeNode(draft().inputs());
    const Suggestion suggestion = suggestionFor(inputs);
    const bool knowsCard = suggestion.fit != Suggestion::Fit::None || !goalOf(inputs).targets.isEmpty();
    m_shortWay->setVisible(!inputs.answers.practice && knowsCard);
    m_stockNote->setText(forWindow(suggestion.reason));
    m_route->setVisible(suggestion.route == "prebuilt");
}

bool GpuPage::present()
{
    const Inputs inputs = onComputeNode(draft().inputs());
    const Choices choices = choose(inputs);
    const Toolchain &toolchain = choices.toolchain;
    QStringList local;
    std::ranges::transform(localTargets(inputs.host), std::back_inserter(local), &Target::name);
    local.removeDuplicates();
    m_cards->setPlaceholderText(local.isEmpty() || inputs.answers.practice
                                    ? Tr::tr("Type its name, such as RTX 5080")
                                    : Tr::tr("%1, in this machine").arg(local.join(", ")));
    m_capabilities->setPlaceholderText(codeList(toolchain.codes).replace(',', ", "));
    m_toolkit->setPlaceholderText(toolchain.toolkit.toString());
    m_cudnn->setPlaceholderText(toolchain.cudnn.toString());
    m_host->setPlaceholderText(toolchain.compiler.name());
    setRowVisible(m_hostRow, toolchain.usesNvcc);
    m_grid->present(compatibilityGrid(inputs), series(choices.tensorflow), toolchain.toolkit);
    presentShortWay();
    if (!draft().isSettled())
        return false;

    // A choice here can change the TensorFlow version.
    Checks checks = draft().checks().version + draft().checks().machine;
    checks.removeIf([](const Check &check) { return check.level != Level::Stop; });
    checks += draft().checks().own;
    m_checks->setChecks(worstFirst(checks));
    // The options may still provide a compiler, or a folder with more room.
    return draft().problem().isEmpty()
           && std::ranges::none_of(draft().checks().version + draft().checks().own, [](const Check &check) {
                  return check.level == Level::Stop && check.cure;
              });
}

} // namespace tfb::cuda
