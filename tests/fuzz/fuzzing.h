#pragma once

#include "core/formats/result.h"
#include "core/scene/recording.h"

#include <QByteArray>

#include <cstdint>

/// libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace hitscope::fuzzing {

/// Each `*_fuzz.cpp` defines this. It aborts on a fault, and says whether the reader took the input.
bool tryInput(const QByteArray& input);

/// Aborts unless the property holds.
void require(bool holds, const char* property);

/// Whether the input was taken. A refusal must give its cause.
template <class Value>
bool taken(const Result<Value>& result) {
    require(result || (!result.problem().cause.isEmpty() && result.problem().line >= 0),
            "a refusal has a cause and a possible line");
    return static_cast<bool>(result);
}

/// The pair is judged under every rule, and its verdict is valid JSON.
void checkJudging(const Scene& scene);

/// Saving and reading gives the same scene.
void checkSaving(const Scene& scene);

/// The rows are finite, they can be scanned, and `judge` agrees with what is found.
void checkScanning(const Recording& recording);

} // namespace hitscope::fuzzing
