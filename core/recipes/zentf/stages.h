#pragma once

#include "core/recipes/zentf/choices.h"

namespace tfb::zentf {

// The zentf recipe's stages, in order.
Stage environmentStage(const Inputs &inputs, const Choices &choices);
Stage configureStage(const Inputs &inputs, const Choices &choices);
Stage buildStage(const Inputs &inputs, const Choices &choices);
Stage verifyStage(const Inputs &inputs, const Choices &choices);
Stage benchmarkStage(const Inputs &inputs, const Choices &choices);

// Stands in for the three middle stages on the "prebuilt" route.
Stage publishedWheelStage(const Inputs &inputs, const Choices &choices);

// What follows a source build, however it ends.
QList<Step> cleanupSteps(const Inputs &inputs, const Choices &choices);

// Cases: a graph with its inputs and right results, as helpers/cases.py describes.
Step makeCaseStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
                  const QStringList &arguments);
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

StringMap tunedSettings(const Inputs &inputs, const Choices &choices);
QString benchmarkPath(const Choices &choices);

// What tells or helps the user to use a result.
PlanFile activationScript(const Inputs &inputs, const Choices &choices, const QString &interface,
                          const StringMap &tuning = {});
PlanFile packageReadme(const Inputs &inputs, const Choices &choices, const QString &interface);
QList<Guide> usageGuides(const Inputs &inputs, const Choices &choices);

} // namespace tfb::zentf
