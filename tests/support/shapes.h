#pragma once

#include "tests/support/shape_source.h"

#include <QString>

namespace hitscope::testing {

/// How many times their usual number of rounds the random tests of shapes take: SHAPE_EFFORT, or else 1.
int effort();

/// Every digit of a shape, for the message of a test that fails.
QString spelled(const Geometry& geometry);
QString spelled(const PerRole<Geometry>& pair);

} // namespace hitscope::testing

/// Like QVERIFY2, except that the message is made only if the test fails.
#define VERIFY_OR_TELL(statement, message)                                                                   \
    do {                                                                                                     \
        if (const bool verified = (statement); !verified) {                                                  \
            QFAIL(qPrintable(QString(#statement ": ") + (message)));                                         \
        }                                                                                                    \
    } while (false)
