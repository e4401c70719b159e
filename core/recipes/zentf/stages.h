#pragma once

#include "core/recipe/kit/delivery.h"
#include "core/recipes/zentf/choices.h"

namespace tfb::zentf {

// The zentf recipe's stages, in order.
Stage environmentStage(const Inputs &inputs, const Choices &choices);
Stage configureStage(const Inputs &inputs, const Choices &choices);
Stage buildStage(const Inputs &inputs, const Choices &choices);
Delivery delivery(const Inputs &inputs, const Choices &choices);
Stage benchmarkStage(const Inputs &inputs, const Choices &choices);

// Stands in for the three middle stages on the "prebuilt" route.
Stage publishedWheelStage(const Inputs &inputs, const Choices &choices);

// The result's environment: the build's TensorFlow, and the plug-in's wheel.
QList<Step> resultSteps(const Inputs &inputs, const Choices &choices);
QStringList tensorFlowRequirements(const Choices &choices);

// Makes a result of what a run of the first release left. Once that is proven, the old scripts lead to it.
Stage mendStage(const Inputs &inputs, const Choices &choices);
Step replaceOldScripts(const Inputs &inputs, const Choices &choices);

// What follows a source build, however it ends.
QList<Step> cleanupSteps(const Inputs &inputs, const Choices &choices);

// Cases: a graph with its inputs and right results, as helpers/cases.py describes.
Step makeCaseStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
                  const QStringList &arguments);
Step everydayCaseStep(const Inputs &inputs, const Choices &choices, const QString &interface);
// None without a model of the user's.
QList<Step> modelCaseSteps(const Inputs &inputs, const Choices &choices);
QString modelCaseFolder(const Choices &choices);

// The packages for C++ and Java. TensorFlow-Java's steps come before the plug-in's long build.
QList<Step> tensorFlowJavaSteps(const Inputs &inputs, const Choices &choices);
QList<Step> packageSteps(const Inputs &inputs, const Choices &choices);
// Fills a folder with the headers and libraries of the environment's TensorFlow.
QList<Step> tensorFlowFilesSteps(const Inputs &inputs, const Choices &choices, const QString &folder);
// As host/check_package.sh takes them.
QStringList packageContents(const Choices &choices, const QString &interface);
QString pluginFolderOf(const QString &package);
QString tensorFlowInPackage(const Choices &choices);
bool hasCppExample(const Inputs &inputs);

// All that an activation script sets. They are in it before the proof, and the benchmark times just these.
StringMap deliveredSettings(const Inputs &inputs, const Choices &choices);
bool runsBenchmark(const Inputs &inputs);
QString benchmarkPath(const Choices &choices);
Step removeStockEnvironment(const Inputs &inputs, const Choices &choices);

// What tells or helps the user to use a result.
// The activation scripts, and each package's README.
QList<PlanFile> activationFiles(const Inputs &inputs, const Choices &choices);
QList<Guide> usageGuides(const Inputs &inputs, const Choices &choices);

} // namespace tfb::zentf
