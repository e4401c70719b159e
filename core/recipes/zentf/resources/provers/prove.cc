// Shows whether a TensorFlow CPU plug-in loads in a C++ program, does the work, and gets it right.
// Usage: prove PACKAGE_FOLDER LIBRARY OP_PREFIX TENSORFLOW_VERSION CASE_FOLDER
// Each claim is printed as a PASS or FAIL line. The exit status is 3 if any failed.

#include "tensorflow/c/c_api.h"
#include "tensorflow/c/c_api_experimental.h"
#include "tensorflow/core/framework/graph.pb.h"
#include "tensorflow/core/framework/tensor.h"
#include "tensorflow/core/protobuf/config.pb.h"
#include "tensorflow/core/public/session.h"

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <set>
#include <sstream>

namespace {

namespace tf = tensorflow;

struct Expected
{
    double scale = 1;
    std::string bytes;
};

// A graph, values to feed it, and the results that it must give.
struct Case
{
    tf::GraphDef graph;
    std::vector<std::pair<std::string, tf::Tensor>> inputs;
    std::vector<std::string> outputs;
    std::vector<Expected> expected;
    std::string reference;
    double tolerance = 0;
};

bool report(const std::string &claim, bool holds, const std::string &detail)
{
    std::cout << '\n' << (holds ? "PASS " : "FAIL ") << claim << ": " << detail << std::endl;
    return holds;
}

void require(bool holds, const std::string &problem)
{
    if (!holds)
        throw std::runtime_error(problem);
}

void require(const absl::Status &status)
{
    require(status.ok(), status.ToString());
}

std::string contentOf(const std::string &path)
{
    std::ifstream file(path, std::ios::binary);
    require(file.is_open(), "Cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> split(const std::string &text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

Case loadCase(const std::string &folder)
{
    Case loaded;
    require(loaded.graph.ParseFromString(contentOf(folder + "/model.pb")), "model.pb is not a graph");
    for (const std::string &line : split(contentOf(folder + "/case.tsv"), '\n')) {
        const std::vector<std::string> row = split(line, '\t');
        if (row.at(0) == "reference") {
            loaded.reference = row.at(1);
        } else if (row[0] == "tolerance") {
            loaded.tolerance = std::stod(row.at(1));
        } else if (row[0] == "input") {
            tf::TensorShape shape;
            for (const std::string &size : split(row.at(3), ','))
                shape.AddDim(std::stoll(size));
            const tf::Tensor tensor(static_cast<tf::DataType>(std::stoi(row[2])), shape);
            contentOf(folder + '/' + row.at(4)).copy(static_cast<char *>(tensor.data()), tensor.TotalBytes());
            loaded.inputs.emplace_back(row[1], tensor);
        } else if (row[0] == "output") {
            loaded.outputs.push_back(row.at(1));
            loaded.expected.push_back({std::stod(row.at(2)), contentOf(folder + '/' + row.at(3))});
        }
    }
    return loaded;
}

// The path from which the process has loaded a library, or nothing.
std::string mappedLibrary(const std::string &name)
{
    for (const std::string &line : split(contentOf("/proc/self/maps"), '\n')) {
        if (line.find('/' + name) != std::string::npos)
            return line.substr(line.find('/'));
    }
    return {};
}

bool loadPlugin(const std::string &package, const std::string &library)
{
    const std::unique_ptr<TF_Status, decltype(&TF_DeleteStatus)> status(TF_NewStatus(), TF_DeleteStatus);
    TF_LoadPluggableDeviceLibrary(library.c_str(), status.get());
    if (TF_GetCode(status.get()) != TF_OK)
        return report("loaded", false, TF_Message(status.get()));
    for (const std::string &name :
         {library, std::string("libtensorflow_cc.so"), std::string("libtensorflow_framework.so")}) {
        if (mappedLibrary(name).rfind(package + '/', 0) != 0)
            return report("loaded", false, name + " came from outside the package: " + mappedLibrary(name));
    }
    return report("loaded", true, mappedLibrary(library));
}

bool reportOps(const tf::RunMetadata &trace, const std::string &prefix)
{
    std::set<std::string> ran;
    for (const tf::DeviceStepStats &device : trace.step_stats().dev_stats()) {
        for (const tf::NodeExecStats &node : device.node_stats()) {
            // A label reads: name = Op(inputs)
            const std::string &label = node.timeline_label();
            if (const size_t start = label.find("= "); start != std::string::npos)
                ran.insert(label.substr(start + 2, label.find('(', start) - start - 2));
        }
    }
    std::string own;
    std::string others;
    for (const std::string &op : ran) {
        std::string &list = op.rfind(prefix, 0) == 0 ? own : others;
        list += (list.empty() ? "" : ", ") + op;
    }
    return report("ops", !own.empty(), own.empty() ? "only " + others + " ran" : own);
}

bool reportNumbers(const Case &given, const std::vector<tf::Tensor> &results)
{
    double largest = 0;
    for (size_t output = 0; output < results.size(); ++output) {
        const Expected &expected = given.expected[output];
        if (results[output].TotalBytes() != expected.bytes.size())
            return report("numbers", false, given.outputs[output] + " has the wrong size");
        const auto values = results[output].flat<float>();
        for (int64_t at = 0; at < values.size(); ++at) {
            float right = 0;
            std::memcpy(&right, &expected.bytes[at * sizeof right], sizeof right);
            const double error = std::abs(values(at) - right) / expected.scale;
            largest = std::isnan(error) ? INFINITY : std::max(largest, error);
        }
    }
    std::ostringstream detail;
    detail << std::scientific << "The largest difference from " << given.reference << " is "
           << std::setprecision(1) << largest << ". The limit is " << std::setprecision(0) << given.tolerance
           << '.';
    return report("numbers", largest <= given.tolerance, detail.str());
}

bool prove(const std::vector<std::string> &arguments)
{
    require(arguments.size() == 5,
            "Usage: prove PACKAGE_FOLDER LIBRARY OP_PREFIX TENSORFLOW_VERSION CASE_FOLDER");
    const bool isRightVersion = report("tensorflow", arguments[3] == TF_Version(), TF_Version());
    // Before any session exists.
    const bool isLoaded = loadPlugin(std::filesystem::canonical(arguments[0]), arguments[1]);

    const Case given = loadCase(arguments[4]);
    tf::SessionOptions options;
    (*options.config.mutable_device_count())["GPU"] = 0;
    tf::Session *created = nullptr;
    require(tf::NewSession(options, &created));
    const std::unique_ptr<tf::Session> session(created);
    require(session->Create(given.graph));

    tf::RunOptions traced;
    traced.set_trace_level(tf::RunOptions::SOFTWARE_TRACE);
    tf::RunMetadata trace;
    std::vector<tf::Tensor> results;
    require(session->Run(traced, given.inputs, given.outputs, {}, &results, &trace));
    const bool didTheWork = reportOps(trace, arguments[2]);
    return reportNumbers(given, results) && isRightVersion && isLoaded && didTheWork;
}

} // namespace

int main(int argc, char *argv[])
{
    try {
        return prove({argv + 1, argv + argc}) ? 0 : 3;
    } catch (const std::exception &error) {
        std::cerr << "ERROR: " << error.what() << '\n';
        return 1;
    }
}
