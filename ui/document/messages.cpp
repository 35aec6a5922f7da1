#include "ui/document/messages.h"

#include "moc_messages.cpp"
