// Makes the plug-in need libpractice_runtime.so as soon as it is loaded.

extern "C" int practiceRuntimeThreads();

extern const int practiceThreads = practiceRuntimeThreads();
