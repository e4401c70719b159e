<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>tfb::Tr</name>
    <message numerus="yes">
        <source>%n physical core(s)</source>
        <translation>
            <numerusform>%n physical core</numerusform>
            <numerusform>%n physical cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The app first writes %n file(s)</source>
        <translation>
            <numerusform>The app first writes %n file</numerusform>
            <numerusform>The app first writes %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the two was measured %n time(s), taking turns. Every measurement used a new Python process, with 1 s of warm-up and then 2 s timed. The figures are the median, with the lowest and highest measurement.</source>
        <translation>
            <numerusform>Each of the two was measured %n time, taking turns. Every measurement used a new Python process, with 1 s of warm-up and then 2 s timed. The figures are the median, with the lowest and highest measurement.</numerusform>
            <numerusform>Each of the two was measured %n times, taking turns. Every measurement used a new Python process, with 1 s of warm-up and then 2 s timed. The figures are the median, with the lowest and highest measurement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n parallel job(s), the build needs at least %1 of memory.</source>
        <translation>
            <numerusform>With %n parallel job, the build needs at least %1 of memory.</numerusform>
            <numerusform>With %n parallel jobs, the build needs at least %1 of memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be compiled at a time.</source>
        <translation>
            <numerusform>%n file will be compiled at a time.</numerusform>
            <numerusform>%n files will be compiled at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) will be applied.</source>
        <translation>
            <numerusform>%n patch will be applied.</numerusform>
            <numerusform>%n patches will be applied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them have not been tried on the real files of TensorFlow 2.21: %1. If a patch does not match, the build stops before anything is compiled.</source>
        <translation>
            <numerusform>%n of them has not been tried on the real files of TensorFlow 2.21: %1. If a patch does not match, the build stops before anything is compiled.</numerusform>
            <numerusform>%n of them have not been tried on the real files of TensorFlow 2.21: %1. If a patch does not match, the build stops before anything is compiled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The benchmark will run in %1 on %n thread(s), against standard TensorFlow in a separate environment.</source>
        <translation>
            <numerusform>The benchmark will run in %1 on %n thread, against standard TensorFlow in a separate environment.</numerusform>
            <numerusform>The benchmark will run in %1 on %n threads, against standard TensorFlow in a separate environment.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed.</source>
        <translation>
            <numerusform>%n check passed.</numerusform>
            <numerusform>%n checks passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) could not be checked.</source>
        <translation>
            <numerusform>%n thing could not be checked.</numerusform>
            <numerusform>%n things could not be checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) must be fixed before you can start.</source>
        <translation>
            <numerusform>%n problem must be fixed before you can start.</numerusform>
            <numerusform>%n problems must be fixed before you can start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n warning(s) below to read before you start.</source>
        <translation>
            <numerusform>There is %n warning below to read before you start.</numerusform>
            <numerusform>There are %n warnings below to read before you start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n parallel job(s).</source>
        <translation>
            <numerusform>Use %n parallel job.</numerusform>
            <numerusform>Use %n parallel jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n to look at)</source>
        <translation>
            <numerusform>%1 (%n to look at)</numerusform>
            <numerusform>%1 (%n to look at)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
</context>
</TS>
