// Stands where zentf has its OpenMP library, so that a package without it fails in the same way.

extern "C" int practiceRuntimeThreads()
{
    return 1;
}
