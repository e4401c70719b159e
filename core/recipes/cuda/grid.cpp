#include "core/recipes/cuda/grid.h"

#include "core/base/tr.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {

static Verdict cellOf(const Inputs &inputs, const Goal &goal, const Version &toolkit, const Codes &codes)
{
    Verdict verdict = toolkitVerdict(goal, toolkit);
    for (const Code &code : codes) {
        const std::optional<bool> accepts = toolkitAccepts(inputs, toolkit, code);
        if (accepts == false && tables().capabilities.contains(code.capability))
            return {Standing::Broken, toolkitRefusal(toolkit, code), Tr::tr("measured with nvcc")};
        if (accepts != true && verdict.standing != Standing::Broken)
            verdict = {Standing::Unknown, Tr::tr("Compute capability %1 is newer than those that this app "
                                                 "supports, so the app can check very little about it.")
                                              .arg(described(code.capability))};
    }
    return verdict;
}

Grid compatibilityGrid(const Inputs &inputs)
{
    const Goal chosen = goalOf(inputs);
    QList<int> capabilities;
    std::ranges::transform(chosen.targets, std::back_inserter(capabilities), &Target::capability);
    const Codes codes = capabilities.isEmpty() ? chosen.asked.codes : codesFor(capabilities);
    QStringList names;
    for (const Code &code : codes)
        names.append(described(code.capability));
    Grid grid{names.isEmpty() ? Tr::tr("any GPU") : names.join(", "),
              tables().releases.keys(),
              tables().gridToolkits,
              {}};
    if (series(chosen.tensorflow) > grid.releases.last())
        grid.releases.append(series(chosen.tensorflow));
    for (const Version &release : std::as_const(grid.releases)) {
        Inputs other = withoutCheckout(inputs);
        other.answers.tensorflow = release.toString();
        const Goal goal = release == series(chosen.tensorflow) ? chosen : goalOf(other);
        QList<Verdict> row;
        for (const Version &toolkit : std::as_const(grid.toolkits))
            row.append(cellOf(inputs, goal, toolkit, codes));
        grid.rows.append(row);
    }
    return grid;
}

QString standingName(Standing standing)
{
    return QStringList{Tr::tr("Works"), Tr::tr("Reported"), Tr::tr("Unknown"),
                       Tr::tr("Broken")}[static_cast<int>(standing)];
}

QString Grid::text() const
{
    constexpr int firstWidth = 6;
    constexpr int cellWidth = 15;
    QString table = Tr::tr("TensorFlow (rows) and CUDA (columns) for %1").arg(subject) + "\n\n"
                    + QString(firstWidth, ' ');
    for (const Version &toolkit : toolkits)
        table += toolkit.toString().leftJustified(cellWidth);
    QStringList notes;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        table += '\n' + releases[row].toString().leftJustified(firstWidth);
        for (const Verdict &cell : rows[row]) {
            const QString note = cell.reason + (cell.source.isEmpty() ? QString() : " (" + cell.source + ')');
            if (!notes.contains(note))
                notes.append(note);
            table += QString("%1 %2")
                         .arg(standingName(cell.standing))
                         .arg(notes.indexOf(note) + 1)
                         .leftJustified(cellWidth);
        }
    }
    table += '\n';
    for (qsizetype index = 0; index < notes.size(); ++index)
        table += QString("\n%1. %2").arg(index + 1).arg(notes[index]);
    return table;
}

QJsonObject Grid::toJson() const
{
    const QStringList ids{"works", "reported", "unknown", "broken"};
    QJsonArray cells;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < toolkits.size(); ++column) {
            const Verdict &cell = rows[row][column];
            cells.append(QJsonObject{{"tensorflow", releases[row].toString()},
                                     {"toolkit", toolkits[column].toString()},
                                     {"standing", ids[static_cast<int>(cell.standing)]},
                                     {"reason", cell.reason},
                                     {"source", nullIfEmpty(cell.source)}});
        }
    }
    return {{"for", subject}, {"cells", cells}};
}

} // namespace tfb::cuda
