#include "wizards/cuda/gpu_page.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipes/cuda/choices.h"
#include "ui/widgets/widgets.h"
#include "wizards/cuda/grid_view.h"
#include "wizards/fields.h"

#include <QCompleter>

namespace tfb::cuda {

GpuPage::GpuPage(Draft &draft)
    : DraftPage(draft, Tr::tr("GPU and CUDA"),
                Tr::tr("Leave a field empty, and the app chooses what works with the rest."))
    , m_grid(new GridView([&draft](const Version &tensorflow, const Version &toolkit) {
        Answers answers = draft.answers();
        if (series(tensorFlowVersion(answers.tensorflow)) != tensorflow)
            answers.tensorflow = padded(tensorflow).toString();
        answers.own.edit<Options>().toolkit = toolkit.toString();
        draft.replace(answers);
    }))
    , m_checks(curableChecks(draft, "gpuChecks"))
{
    setLayout(fieldsBesideChecks({createShortWay(), createFields(), m_grid}, Tr::tr("With these choices"),
                                 m_checks));
}

QWidget *GpuPage::createShortWay()
{
    m_stockNote = textLabel();
    m_route = pushButton("tryStock", {}, [this] {
        Answers answers = draft().answers();
        answers.route = answers.fromSource() ? "prebuilt" : "source";
        draft().replace(answers);
    });
    m_shortWay = new QWidget;
    auto *row = new QHBoxLayout(m_shortWay);
    row->setContentsMargins({});
    row->addWidget(m_stockNote, 1);
    row->addWidget(m_route, 0, Qt::AlignTop);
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

QWidget *GpuPage::createFields()
{
    m_cards = listField(draft(), &Options::cards, "cards", {});
    auto *names = new QCompleter(tables().cards.keys(), m_cards);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setFilterMode(Qt::MatchContains);
    m_cards->setCompleter(names);
    connect(names, qOverload<const QString &>(&QCompleter::activated), m_cards, &QLineEdit::textEdited);
    m_capabilities = listField(draft(), &Options::computeCapabilities, "capabilities", {});
    m_toolkit = textField(draft(), &Options::toolkit, "toolkit", {});
    m_cudnn = textField(draft(), &Options::cudnn, "cudnn", {});
    m_host = textField(draft(), &Options::hostCompiler, "hostCompiler", {});

    m_fields = new QWidget;
    auto *form = new Form(m_fields);
    form->addField(Tr::tr("&Card"), m_cards);
    form->addField(Tr::tr("Compute ca&pability"), m_capabilities,
                   Tr::tr("The card's generation, such as 12.0 or sm_120. It is not a CUDA version."));
    form->addPair(Tr::tr("CUDA &toolkit"), m_toolkit, Tr::tr("cu&DNN"), m_cudnn);
    form->addPair(Tr::tr("&GPU compiler"), createCompilers(), Tr::tr("H&ost compiler"), m_host);
    return m_fields;
}

void GpuPage::presentShortWay()
{
    const Inputs inputs = onComputeNode(draft().inputs());
    const Check stock = stockWheelChecks(inputs, goalOf(inputs)).first();
    const bool builds = inputs.answers.fromSource();
    const bool hasGpu = !inputs.host.gpus || !inputs.host.gpus->isEmpty();
    m_shortWay->setVisible(!inputs.answers.practice && (!builds || (hasGpu && stock.level != Level::Stop)));
    m_stockNote->setText(
        builds
            ? Tr::tr("The stock wheel may do. Trying it takes minutes, and a build takes hours.")
            : Tr::tr(
                "The stock wheel will be installed in a new environment, and tried on this machine's GPU."));
    m_route->setText(builds ? Tr::tr("Try the &stock wheel first") : Tr::tr("Build from &source"));
    m_fields->setEnabled(builds);
    m_grid->setEnabled(builds);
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
                                    ? Tr::tr("Name the one that will run it, such as RTX 5080")
                                    : Tr::tr("This machine's: %1").arg(local.join(", ")));
    m_capabilities->setPlaceholderText(codeList(toolchain.codes).replace(',', ", "));
    m_toolkit->setPlaceholderText(toolchain.toolkit.toString());
    m_cudnn->setPlaceholderText(toolchain.cudnn.toString());
    m_host->setPlaceholderText(toolchain.compiler.name());
    m_host->setEnabled(toolchain.usesNvcc);
    m_grid->present(compatibilityGrid(inputs), series(choices.tensorflow), toolchain.toolkit);
    presentShortWay();
    if (!draft().isSettled())
        return false;

    // A choice here can change the TensorFlow version.
    Checks checks = draft().checks().version + draft().checks().machine;
    checks.removeIf([](const Check &check) { return check.level != Level::Stop; });
    checks += draft().checks().own;
    m_checks->setChecks(worstFirst(checks));
    // The options may still provide a compiler.
    return draft().problem().isEmpty() && std::ranges::none_of(checks, [](const Check &check) {
               return check.level == Level::Stop && check.cure;
           });
}

} // namespace tfb::cuda
