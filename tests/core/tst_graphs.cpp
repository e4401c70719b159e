#include "core/recipes/zentf/model.h"
#include "tests/support/graphs.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

using namespace tfb;
using namespace tfb::test;
using namespace tfb::zentf;

class GraphsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString chosen(const QList<GraphNode> &nodes, const QString &inputs = {},
                          const QString &outputs = {})
    {
        Options options;
        options.batchSize = 4;
        options.modelInputs = splitNodeList(inputs);
        options.modelOutputs = splitNodeList(outputs);
        const ModelChoice model = chooseModel(options, parseGraph(graphBytes(nodes)));
        QStringList words;
        for (const auto &input : model.inputs)
            words << input.first + '=' + shapeText(input.second);
        return model.problem.isEmpty() ? words.join(' ') + " > " + model.outputs.join(' ')
                                       : model.problem + ' ' + model.advice;
    }

private slots:
    void findsInputsAndOutputsHoweverTheyAreTyped()
    {
        for (const char *typed : {"", "pixels", " 'pixels:0' ", "pixels=4x8x8x3", "pixels = (None, 8, 8, 3)",
                                  "pixels=[-1,8,8,3],", "pixels=?×8×8×3"})
            QCOMPARE(chosen(classifierNodes(), typed), "pixels:0=4x8x8x3 > scores:0");
        QCOMPARE(chosen(classifierNodes(), "dense/MatMul=2x10", "scores, scores:0"),
                 "dense/MatMul:0=2x10 > scores:0");
    }

    void namesWhatIsThereWhenANameIsWrong()
    {
        VERIFY_CONTAINS(chosen(classifierNodes(), "input_tensor"),
                        "no node called input_tensor. The model's placeholders are: pixels.");
        VERIFY_CONTAINS(chosen(classifierNodes(), {}, "softmax"),
                        "no node called softmax. The model's last nodes are: scores.");
        VERIFY_CONTAINS(chosen(classifierNodes(), "unused"), "do not depend on unused");
        VERIFY_CONTAINS(chosen(classifierNodes(), "pixels=4x9x9x3"), "has the shape ?x8x8x3, not 4x9x9x3");
        VERIFY_CONTAINS(chosen(classifierNodes(), "pixels=big"), "does not end in a shape");
        VERIFY_CONTAINS(chosen(classifierNodes(), "pixels=9999999x8x8x3"), "200 million");
    }

    void refusesWhatCannotBeFed()
    {
        QList<GraphNode> nodes = classifierNodes();
        nodes[0].shape = Shape{-1, -1, -1, 3};
        VERIFY_CONTAINS(chosen(nodes), "is not fixed (?x?x?x3)");
        QCOMPARE(chosen(nodes, "pixels=1x5x5x3"), "pixels:0=1x5x5x3 > scores:0");
        nodes[0].shape.reset();
        VERIFY_CONTAINS(chosen(nodes), "is not fixed (any)");
        nodes[0].dataType = 7;
        VERIFY_CONTAINS(chosen(nodes), "cannot make up values");
        nodes[1].op = "VarHandleOp";
        VERIFY_CONTAINS(chosen(nodes), "not frozen");
    }

    void knowsWideAndDeep()
    {
        const QStringList fed{"new_categorical_placeholder", "new_numeric_placeholder"};
        QCOMPARE(chosen({{fed[0], "Placeholder", {}, 9, Shape{-1, -1}},
                         {fed[1], "Placeholder", {}, 1, {}},
                         {"import/head/predictions/probabilities", "ConcatV2", fed, 0, {}}}),
                 fed[0] + ":0=104x2 " + fed[1] + ":0=4x13 > import/head/predictions/probabilities:0");
    }

    void saysWhatAFileIsIfItIsNoFrozenGraph()
    {
        const auto problem = [&](const QByteArray &bytes) {
            return readGraphFile(m_sandbox.write("m.pb", bytes)).problem;
        };
        QCOMPARE(problem(graphBytes(classifierNodes())), "");
        VERIFY_CONTAINS(problem(graphBytes(classifierNodes()).chopped(3)), "cut short");
        VERIFY_CONTAINS(problem("\x08\x01\x12\x01x"), "SavedModel");
        for (const char *other :
             {"", "node {\n  name: \"x\"\n}\n", "<!DOCTYPE html>", "version https://git-lfs"})
            VERIFY_CONTAINS(problem(other), "not a TensorFlow graph");
        VERIFY_CONTAINS(readGraphFile(m_sandbox.path()).problem, "folder");
        VERIFY_CONTAINS(readGraphFile(m_sandbox.path("none.pb")).problem, "no such file");
        QVERIFY(QFile::resize(m_sandbox.path("m.pb"), 3LL << 30));
        VERIFY_CONTAINS(readGraphFile(m_sandbox.path("m.pb")).problem, "2 GiB");
    }

    void anyGraphIsReadBackAndAnyDamageGetsAnAnswer()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            QList<GraphNode> nodes;
            for (int count = random.bounded(1, 8); nodes.size() < count;) {
                nodes.append({QString("n/é%1").arg(nodes.size()),
                              random.bounded(2) == 0 ? "Placeholder" : "Add",
                              QStringList(random.bounded(3), QString("n/é%1").arg(random.bounded(8))),
                              random.bounded(1, 5), Shape(random.bounded(4), random.bounded(-1, 300))});
            }
            QByteArray bytes = graphBytes(nodes);
            QCOMPARE(graphBytes(parseGraph(bytes).nodes), bytes);
            bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
            const ModelChoice model = chooseModel({}, parseGraph(bytes));
            QVERIFY(model.problem.isEmpty() != (model.inputs.isEmpty() || model.outputs.isEmpty()));
        }
    }
};

QTEST_GUILESS_MAIN(GraphsTest)
#include "tst_graphs.moc"
