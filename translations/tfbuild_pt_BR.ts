<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>Out of memory</source>
        <translation>Memória esgotada</translation>
    </message>
    <message>
        <source>A program of the build ran out of memory.</source>
        <translation>Um programa da compilação ficou sem memória.</translation>
    </message>
    <message>
        <source>Each compiler can take 2 GiB or more, and Bazel runs one for each job.</source>
        <translation>Cada compilador pode ocupar 2 GiB ou mais, e o Bazel executa um para cada job.</translation>
    </message>
    <message>
        <source>[[{jobs} jobs on {memory}: use {fewer_jobs} (--jobs={fewer_jobs}).]] [[Use fewer jobs: on this machine, with {memory}, at most --jobs={safe_jobs}.]] Closing other programs helps too, and so does more memory or swap. Finished work is kept.</source>
        <translation>[[{jobs} jobs com {memory}: use {fewer_jobs} (--jobs={fewer_jobs}).]] [[Use menos jobs: nesta máquina, com {memory}, no máximo --jobs={safe_jobs}.]] Fechar outros programas também ajuda, assim como ter mais memória ou swap. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>O disco está cheio</translation>
    </message>
    <message>
        <source>A write failed because the disk had no room left.</source>
        <translation>Uma gravação falhou porque não havia mais espaço no disco.</translation>
    </message>
    <message>
        <source>A build of TensorFlow can write 50 GB, to Bazel&apos;s output folder and to the temporary folder.</source>
        <translation>Uma compilação do TensorFlow pode gravar 50 GB, na pasta de saída do Bazel e na pasta temporária.</translation>
    </message>
    <message>
        <source>Free some space, or move the build to a larger disk (--output_user_root for Bazel, TMPDIR for compilers and pip). [[Free here now: {disk_free}.]]</source>
        <translation>Libere espaço ou mova a compilação para um disco maior (--output_user_root para o Bazel, TMPDIR para os compiladores e o pip). [[Espaço livre aqui agora: {disk_free}.]]</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>Um download falhou</translation>
    </message>
    <message>
        <source>The build could not fetch {url|a file that it needs}[[ ({reason})]].</source>
        <translation>A compilação não conseguiu baixar {url|um arquivo de que precisa}[[ ({reason})]].</translation>
    </message>
    <message>
        <source>This machine cannot reach the server, or the file is no longer there.</source>
        <translation>Esta máquina não consegue acessar o servidor, ou o arquivo não está mais lá.</translation>
    </message>
    <message>
        <source>Try the address with curl on the same machine. Behind a proxy, set https_proxy. Without internet, fetch the file elsewhere and put it in the offline sources folder (--distdir for Bazel).</source>
        <translation>Teste o endereço com o curl na mesma máquina. Se houver um proxy, defina https_proxy. Sem internet, baixe o arquivo em outro lugar e coloque-o na pasta de fontes offline (--distdir para o Bazel).</translation>
    </message>
    <message>
        <source>A certificate is not trusted</source>
        <translation>Um certificado não é confiável</translation>
    </message>
    <message>
        <source>A download was refused because the server&apos;s certificate could not be verified.</source>
        <translation>Um download foi recusado porque não foi possível verificar o certificado do servidor.</translation>
    </message>
    <message>
        <source>Usually a company proxy signs traffic with its own authority. An old list of authorities, an expired certificate or a wrong clock has the same effect.</source>
        <translation>Em geral, um proxy corporativo assina o tráfego com sua própria autoridade certificadora. Uma lista antiga de autoridades, um certificado vencido ou um relógio errado têm o mesmo efeito.</translation>
    </message>
    <message>
        <source>A download has the wrong checksum</source>
        <translation>Um download tem o checksum errado</translation>
    </message>
    <message>
        <source>A file was downloaded, but it is not the one that the source pins.[[ Its hash is {got}, not {wanted}.]]</source>
        <translation>Um arquivo foi baixado, mas não é o que o código-fonte fixa.[[ O hash dele é {got}, e não {wanted}.]]</translation>
    </message>
    <message>
        <source>The transfer was cut short, a proxy sent a page of its own, or the file was changed on the server.</source>
        <translation>A transferência foi interrompida, um proxy enviou uma página própria ou o arquivo foi alterado no servidor.</translation>
    </message>
    <message>
        <source>Download it again and look at what arrives. If the server&apos;s file has changed, move to a revision of the source with a newer pin. Change a pin yourself only after checking the contents.</source>
        <translation>Baixe-o de novo e veja o que chega. Se o arquivo do servidor mudou, passe para uma revisão do código-fonte que fixe um hash mais recente. Só altere por conta própria um hash fixado depois de conferir o conteúdo.</translation>
    </message>
    <message>
        <source>The wrong Bazel version</source>
        <translation>Versão errada do Bazel</translation>
    </message>
    <message>
        <source>This Bazel[[ ({found})]] is not the one that the source needs[[ ({wanted})]].</source>
        <translation>Este Bazel[[ ({found})]] não é o que o código-fonte exige[[ ({wanted})]].</translation>
    </message>
    <message>
        <source>Bazel adds and removes options and built-in rules with each release, so a source works with few of them.</source>
        <translation>O Bazel adiciona e remove opções e regras embutidas a cada versão, por isso um código-fonte funciona com poucas versões.</translation>
    </message>
    <message>
        <source>Use the release named in the source&apos;s .bazelversion. Bazelisk does that by itself.</source>
        <translation>Use a versão indicada no .bazelversion do código-fonte. O Bazelisk faz isso sozinho.</translation>
    </message>
    <message>
        <source>Bazel&apos;s server died</source>
        <translation>O servidor do Bazel caiu</translation>
    </message>
    <message>
        <source>Bazel&apos;s server ended abruptly, and the log does not say why.</source>
        <translation>O servidor do Bazel terminou de repente, e o log não diz por quê.</translation>
    </message>
    <message>
        <source>Probably the system killed it for lack of memory; a closed session or a full disk can do it too.</source>
        <translation>O sistema provavelmente o encerrou por falta de memória; uma sessão fechada ou um disco cheio também podem causar isso.</translation>
    </message>
    <message>
        <source>Run the build again with fewer jobs[[: use {fewer_jobs}]]. Finished work is kept. To find the reason, read {server_log|server/jvm.out in Bazel&apos;s output base} and look for &quot;Killed process&quot; in dmesg.</source>
        <translation>Execute a compilação de novo com menos jobs[[: use {fewer_jobs}]]. O trabalho concluído é mantido. Para descobrir o motivo, leia {server_log|server/jvm.out na pasta base de saída do Bazel} e procure &quot;Killed process&quot; no dmesg.</translation>
    </message>
    <message>
        <source>Bazel&apos;s saved state is out of date</source>
        <translation>O estado salvo do Bazel está desatualizado</translation>
    </message>
    <message>
        <source>Bazel&apos;s saved state no longer fits this machine.</source>
        <translation>O estado salvo do Bazel não corresponde mais a esta máquina.</translation>
    </message>
    <message>
        <source>It remembers the compiler and the files that it fetched, and does not notice when they change or break.</source>
        <translation>Ele se lembra do compilador e dos arquivos que baixou, e não percebe quando eles mudam ou se corrompem.</translation>
    </message>
    <message>
        <source>Run &quot;bazel clean --expunge&quot; and build again. Everything will be compiled anew.</source>
        <translation>Execute &quot;bazel clean --expunge&quot; e compile de novo. Tudo será compilado do zero.</translation>
    </message>
    <message>
        <source>A Bazel target is missing</source>
        <translation>Falta um alvo do Bazel</translation>
    </message>
    <message>
        <source>Bazel cannot find {label|a target, package or repository that the build names}.</source>
        <translation>O Bazel não encontra {label|um alvo, pacote ou repositório citado pela compilação}.</translation>
    </message>
    <message>
        <source>The name is misspelt, belongs to another version of the source, or its repository was never declared.</source>
        <translation>O nome está escrito errado, pertence a outra versão do código-fonte, ou seu repositório nunca foi declarado.</translation>
    </message>
    <message>
        <source>Check the name against this version&apos;s build instructions, and run ./configure first. If the repository is a stub of yours, add what is missing to it.</source>
        <translation>Confira o nome nas instruções de compilação desta versão e execute ./configure antes. Se o repositório for um stub seu, adicione a ele o que falta.</translation>
    </message>
    <message>
        <source>Java is missing or unsuitable</source>
        <translation>O Java está ausente ou é inadequado</translation>
    </message>
    <message>
        <source>The build found no Java development kit that it can use.</source>
        <translation>A compilação não encontrou nenhum kit de desenvolvimento Java que possa usar.</translation>
    </message>
    <message>
        <source>It needs a full JDK of the right version; a runtime (JRE) alone has no javac.</source>
        <translation>Ela precisa de um JDK completo na versão certa; o ambiente de execução (JRE) sozinho não tem o javac.</translation>
    </message>
    <message>
        <source>Install a JDK (21 for Bazel 7 and 8, 11 for older ones and for TensorFlow-Java) and set JAVA_HOME to its folder. To make Bazel use it, pass --tool_java_runtime_version=local_jdk.</source>
        <translation>Instale um JDK (21 para o Bazel 7 e 8, 11 para os mais antigos e para o TensorFlow-Java) e aponte JAVA_HOME para a pasta dele. Para que o Bazel o use, passe --tool_java_runtime_version=local_jdk.</translation>
    </message>
    <message>
        <source>The wrong Python version</source>
        <translation>Versão errada do Python</translation>
    </message>
    <message>
        <source>This Python[[ ({found})]] is outside what the source or package supports[[ ({wanted})]].</source>
        <translation>Este Python[[ ({found})]] está fora da faixa que o código-fonte ou o pacote aceita[[ ({wanted})]].</translation>
    </message>
    <message>
        <source>Each TensorFlow release supports only a few Python versions.</source>
        <translation>Cada versão do TensorFlow aceita apenas algumas versões do Python.</translation>
    </message>
    <message>
        <source>Make an environment with a supported Python. When building TensorFlow, name it too: --repo_env=HERMETIC_PYTHON_VERSION=…</source>
        <translation>Crie um ambiente com um Python compatível. Ao compilar o TensorFlow, indique-o também: --repo_env=HERMETIC_PYTHON_VERSION=…</translation>
    </message>
    <message>
        <source>A Python package is missing</source>
        <translation>Falta um pacote Python</translation>
    </message>
    <message>
        <source>Python cannot import {module|a package that this step needs}.</source>
        <translation>O Python não consegue importar {module|um pacote de que este passo precisa}.</translation>
    </message>
    <message>
        <source>It is not installed for the Python that ran, which may not be the one that you installed it for.</source>
        <translation>Ele não está instalado para o Python que foi executado, que pode não ser aquele para o qual você o instalou.</translation>
    </message>
    <message>
        <source>Install the package that provides {module|it} with that same Python (&quot;python -m pip install …&quot;). For a Bazel build, that is the Python given to ./configure.</source>
        <translation>Instale o pacote que fornece {module|esse módulo} com esse mesmo Python (&quot;python -m pip install …&quot;). Em uma compilação com o Bazel, é o Python informado ao ./configure.</translation>
    </message>
    <message>
        <source>pip finds no such release</source>
        <translation>O pip não encontra essa versão</translation>
    </message>
    <message>
        <source>pip found no release that satisfies {requirement|a requirement}.</source>
        <translation>O pip não encontrou nenhuma versão que satisfaça {requirement|um requisito}.</translation>
    </message>
    <message>
        <source>Either none was published for this Python and processor, or this pip is too old to see it.</source>
        <translation>Ou nenhuma foi publicada para este Python e este processador, ou este pip é antigo demais para enxergá-la.</translation>
    </message>
    <message>
        <source>Upgrade pip, and check which Python versions and processors the release has wheels for. Without internet, the wheel must be in the folder given to --find-links.</source>
        <translation>Atualize o pip e confira para quais versões do Python e quais processadores essa versão tem wheels. Sem internet, o wheel precisa estar na pasta informada em --find-links.</translation>
    </message>
    <message>
        <source>The wheel does not fit this Python</source>
        <translation>O wheel não serve para este Python</translation>
    </message>
    <message>
        <source>pip refuses {wheel|the wheel}.</source>
        <translation>O pip recusa {wheel|o wheel}.</translation>
    </message>
    <message>
        <source>Its name says which Python, ABI and platform it was built for, and this Python is another.</source>
        <translation>O nome dele diz para qual Python, ABI e plataforma foi compilado, e este Python é outro.</translation>
    </message>
    <message>
        <source>Compare the name with what &quot;python -m pip debug --verbose&quot; lists. Install it with the Python that it was built for, or build it again for this one. Renaming it does not help.</source>
        <translation>Compare o nome com o que &quot;python -m pip debug --verbose&quot; lista. Instale-o com o Python para o qual foi compilado ou compile-o de novo para este. Renomeá-lo não resolve.</translation>
    </message>
    <message>
        <source>A program is missing</source>
        <translation>Falta um programa</translation>
    </message>
    <message>
        <source>The build calls {program|a program}, which it cannot find.</source>
        <translation>A compilação chama {program|um programa}, mas não o encontra.</translation>
    </message>
    <message>
        <source>It is not installed, or not on the PATH that the build&apos;s actions get.</source>
        <translation>Ele não está instalado ou não está no PATH que as ações da compilação recebem.</translation>
    </message>
    <message>
        <source>Install the package that provides {program|it}[[ ({install} …)]]. If it is installed, put its folder on PATH before the build starts, and run &quot;bazel shutdown&quot; so that Bazel looks again.</source>
        <translation>Instale o pacote que fornece {program|esse programa}[[ ({install} …)]]. Se já estiver instalado, coloque a pasta dele no PATH antes de iniciar a compilação e execute &quot;bazel shutdown&quot; para que o Bazel procure de novo.</translation>
    </message>
    <message>
        <source>A header file is missing</source>
        <translation>Falta um arquivo de cabeçalho</translation>
    </message>
    <message>
        <source>The compiler cannot find {header|an included file}[[, which {place} includes]].</source>
        <translation>O compilador não encontra {header|um arquivo incluído}[[, que {place} inclui]].</translation>
    </message>
    <message>
        <source>The library&apos;s development package is not installed, or its folder is not on the include path.</source>
        <translation>O pacote de desenvolvimento da biblioteca não está instalado, ou a pasta dele não está no caminho de inclusão.</translation>
    </message>
    <message>
        <source>Install the -dev or -devel package that holds {header|it}. If the source itself should provide it, check that its dependencies are the versions that it pins.</source>
        <translation>Instale o pacote -dev ou -devel que contém {header|esse arquivo}. Se o próprio código-fonte deveria fornecê-lo, confira se as dependências estão nas versões que ele fixa.</translation>
    </message>
    <message>
        <source>The compiler rejects an option</source>
        <translation>O compilador rejeita uma opção</translation>
    </message>
    <message>
        <source>The compiler does not accept {option|one of its options}.</source>
        <translation>O compilador não aceita {option|uma das opções recebidas}.</translation>
    </message>
    <message>
        <source>The option is for another compiler, another processor family or a newer release.</source>
        <translation>A opção é para outro compilador, outra família de processadores ou uma versão mais recente.</translation>
    </message>
    <message>
        <source>If the option is yours, remove it. If the source adds it, use a newer compiler or the kind that the source expects, or switch off the feature that needs it.</source>
        <translation>Se a opção for sua, remova-a. Se é o código-fonte que a adiciona, use um compilador mais recente ou do tipo que o código-fonte espera, ou desative o recurso que precisa dela.</translation>
    </message>
    <message>
        <source>The compiler is too old</source>
        <translation>O compilador é antigo demais</translation>
    </message>
    <message>
        <source>The source needs {feature|a language feature} that this compiler does not offer.</source>
        <translation>O código-fonte precisa de {feature|um recurso da linguagem} que este compilador não oferece.</translation>
    </message>
    <message>
        <source>TensorFlow 2.10 and later are written in C++17, and their dependencies often need more.</source>
        <translation>O TensorFlow 2.10 e os posteriores são escritos em C++17, e suas dependências muitas vezes exigem mais.</translation>
    </message>
    <message>
        <source>Install a newer gcc or clang, point CC at it, and run &quot;bazel clean --expunge&quot;. If the compiler is recent, look for a -std= option that lowers the standard. [[This machine has gcc {host_gcc}.]]</source>
        <translation>Instale um gcc ou clang mais recente, aponte CC para ele e execute &quot;bazel clean --expunge&quot;. Se o compilador for recente, procure uma opção -std= que rebaixe o padrão. [[Esta máquina tem o gcc {host_gcc}.]]</translation>
    </message>
    <message>
        <source>The compiler crashed</source>
        <translation>O compilador sofreu uma falha</translation>
    </message>
    <message>
        <source>The compiler itself failed[[ on {place}]].</source>
        <translation>O próprio compilador falhou[[ em {place}]].</translation>
    </message>
    <message>
        <source>That is a fault in the compiler, not in the source.</source>
        <translation>Isso é um defeito do compilador, não do código-fonte.</translation>
    </message>
    <message>
        <source>Use another release of the compiler, or lower the optimisation for that file (--per_file_copt). If it crashes in a different place each time, test the machine&apos;s memory.</source>
        <translation>Use outra versão do compilador ou reduza a otimização para esse arquivo (--per_file_copt). Se ele falhar cada vez em um lugar diferente, teste a memória da máquina.</translation>
    </message>
    <message>
        <source>A warning was treated as an error</source>
        <translation>Um aviso foi tratado como erro</translation>
    </message>
    <message>
        <source>The compiler only warned[[ about {warning}]][[ at {place}]], but -Werror makes every warning fatal.</source>
        <translation>O compilador apenas emitiu um aviso[[ sobre {warning}]][[ em {place}]], mas -Werror torna todo aviso fatal.</translation>
    </message>
    <message>
        <source>Each new compiler warns about more than the source&apos;s authors saw.</source>
        <translation>Cada novo compilador emite mais avisos do que os autores do código-fonte viram.</translation>
    </message>
    <message>
        <source>[[Silence it with --copt=-Wno-{warning} and --host_copt=-Wno-{warning}.]] To let all warnings pass, drop -Werror or add --per_file_copt=.*@-Wno-error.</source>
        <translation>[[Silencie-o com --copt=-Wno-{warning} e --host_copt=-Wno-{warning}.]] Para deixar passar todos os avisos, remova -Werror ou adicione --per_file_copt=.*@-Wno-error.</translation>
    </message>
    <message>
        <source>The source does not suit this compiler</source>
        <translation>O código-fonte não é compatível com este compilador</translation>
    </message>
    <message>
        <source>The compiler rejects {place|the source}[[: {problem}]].</source>
        <translation>O compilador rejeita {place|o código-fonte}[[: {problem}]].</translation>
    </message>
    <message>
        <source>If you have not edited it, it was {probably} written for another version of the compiler, its standard library or a dependency.</source>
        <translation>Se você não o editou, ele {probably} foi escrito para outra versão do compilador, da biblioteca padrão ou de uma dependência.</translation>
    </message>
    <message>
        <source>Use the compiler that this release was tested with, or move to a newer release of the source, where this may be mended.</source>
        <translation>Use o compilador com que esta versão foi testada ou passe para uma versão mais recente do código-fonte, em que isso pode estar corrigido.</translation>
    </message>
    <message>
        <source>The assembler is too old</source>
        <translation>O assembler é antigo demais</translation>
    </message>
    <message>
        <source>The assembler does not know an instruction[[ ({instruction})]] that the compiler or the source emits.</source>
        <translation>O assembler não conhece uma instrução[[ ({instruction})]] que o compilador ou o código-fonte emite.</translation>
    </message>
    <message>
        <source>The assembler belongs to binutils, which is not upgraded together with the compiler.</source>
        <translation>O assembler faz parte do binutils, que não é atualizado junto com o compilador.</translation>
    </message>
    <message>
        <source>Install a newer binutils and put it first on PATH, or build without -march=native and without the kernels that need that instruction.</source>
        <translation>Instale um binutils mais recente e coloque-o no início do PATH, ou compile sem -march=native e sem os kernels que precisam dessa instrução.</translation>
    </message>
    <message>
        <source>Linking failed</source>
        <translation>A linkagem falhou</translation>
    </message>
    <message>
        <source>The linker could not put {target|the program} together.</source>
        <translation>O linker não conseguiu gerar {target|o programa}.</translation>
    </message>
    <message>
        <source>All sources compiled, so the fault is in the libraries, the link options or the linker.</source>
        <translation>Todo o código-fonte foi compilado, então o problema está nas bibliotecas, nas opções de linkagem ou no linker.</translation>
    </message>
    <message>
        <source>Read the linker&apos;s first message. Another linker may get past it: --linkopt=-fuse-ld=lld, or bfd.</source>
        <translation>Leia a primeira mensagem do linker. Outro linker pode contornar o problema: --linkopt=-fuse-ld=lld, ou bfd.</translation>
    </message>
    <message>
        <source>The C++ library is too old</source>
        <translation>A biblioteca C++ é antiga demais</translation>
    </message>
    <message>
        <source>{library|The libstdc++ that was loaded} lacks {version|a version that the program needs}.</source>
        <translation>{library|A libstdc++ que foi carregada} não tem {version|uma versão de que o programa precisa}.</translation>
    </message>
    <message>
        <source>The program was built with a newer gcc than this copy of libstdc++ came from.</source>
        <translation>O programa foi compilado com um gcc mais recente do que aquele de onde veio esta cópia da libstdc++.</translation>
    </message>
    <message>
        <source>Load a newer one. In conda: conda install -c conda-forge libstdcxx-ng, with $CONDA_PREFIX/lib first in LD_LIBRARY_PATH. With a gcc of your own, put its lib64 folder there, and for Bazel pass --action_env=LD_LIBRARY_PATH.</source>
        <translation>Carregue uma mais recente. No conda: conda install -c conda-forge libstdcxx-ng, com $CONDA_PREFIX/lib no início de LD_LIBRARY_PATH. Com um gcc próprio, coloque ali a pasta lib64 dele e, para o Bazel, passe --action_env=LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>The system&apos;s C library is too old</source>
        <translation>A biblioteca C do sistema é antiga demais</translation>
    </message>
    <message>
        <source>{needer|The program} needs {version|a newer glibc}, which this system lacks.</source>
        <translation>{needer|O programa} precisa de {version|uma glibc mais recente}, que este sistema não tem.</translation>
    </message>
    <message>
        <source>It was built on a newer Linux. [[This machine has glibc {host_glibc}.]]</source>
        <translation>Ele foi compilado em um Linux mais recente. [[Esta máquina tem a glibc {host_glibc}.]]</translation>
    </message>
    <message>
        <source>Use a build made for this system, build it here, or run it in a container of a newer one. Do not replace the system&apos;s glibc.</source>
        <translation>Use uma compilação feita para este sistema, compile-o aqui ou execute-o em um contêiner de um sistema mais recente. Não substitua a glibc do sistema.</translation>
    </message>
    <message>
        <source>A shared library is missing</source>
        <translation>Falta uma biblioteca compartilhada</translation>
    </message>
    <message>
        <source>The loader cannot find {library|a library that the program needs}.</source>
        <translation>O carregador não encontra {library|uma biblioteca de que o programa precisa}.</translation>
    </message>
    <message>
        <source>It is not installed in that version, or its folder is not where the loader looks.</source>
        <translation>Ela não está instalada nessa versão, ou sua pasta não está onde o carregador procura.</translation>
    </message>
    <message>
        <source>Install the package that holds {library|it}, or add its folder to LD_LIBRARY_PATH. ldd lists all that is missing.</source>
        <translation>Instale o pacote que contém {library|essa biblioteca} ou adicione a pasta dela a LD_LIBRARY_PATH. O ldd lista tudo o que falta.</translation>
    </message>
    <message>
        <source>Built for another TensorFlow</source>
        <translation>Compilado para outro TensorFlow</translation>
    </message>
    <message>
        <source>{library|A native library} was found but does not load[[: nothing defines {symbol}]].</source>
        <translation>{library|Uma biblioteca nativa} foi encontrada, mas não carrega[[: nada define {symbol}]].</translation>
    </message>
    <message>
        <source>It was probably built against another version of TensorFlow or with another C++ ABI, or linked without a library that it needs.</source>
        <translation>Ela provavelmente foi compilada para outra versão do TensorFlow ou com outra ABI de C++, ou linkada sem uma biblioteca de que precisa.</translation>
    </message>
    <message>
        <source>Install the release that matches this TensorFlow, or build it again against this one, with the flags of tf.sysconfig. A broken plug-in breaks every &quot;import tensorflow&quot; until you uninstall it.</source>
        <translation>Instale a versão que corresponde a este TensorFlow ou compile-a de novo para ele, com as flags de tf.sysconfig. Um plug-in com defeito faz todo &quot;import tensorflow&quot; falhar até que você o desinstale.</translation>
    </message>
    <message>
        <source>The processor lacks an instruction</source>
        <translation>Falta uma instrução ao processador</translation>
    </message>
    <message>
        <source>The program uses {feature|processor} instructions that this machine does not have.</source>
        <translation>O programa usa instruções {feature|de processador} que esta máquina não tem.</translation>
    </message>
    <message>
        <source>It was built for a newer processor: official wheels need AVX, and -march=native means the build machine&apos;s own. Virtual machines and emulators can hide instructions.</source>
        <translation>Ele foi compilado para um processador mais recente: os wheels oficiais precisam de AVX, e -march=native significa o processador da própria máquina de compilação. Máquinas virtuais e emuladores podem ocultar instruções.</translation>
    </message>
    <message>
        <source>Use a build made for this processor, or build on this machine. In a virtual machine, pass the host&apos;s CPU through.</source>
        <translation>Use uma compilação feita para este processador ou compile nesta máquina. Em uma máquina virtual, repasse a CPU do host (passthrough).</translation>
    </message>
    <message>
        <source>This platform is not supported</source>
        <translation>Não há suporte para esta plataforma</translation>
    </message>
    <message>
        <source>The build has no support for {platform|this processor or operating system}.</source>
        <translation>A compilação não tem suporte para {platform|este processador ou sistema operacional}.</translation>
    </message>
    <message>
        <source>Bazel&apos;s downloaded toolchains and several dependencies exist only for a few platforms, x86-64 above all.</source>
        <translation>As toolchains que o Bazel baixa e várias dependências só existem para poucas plataformas, sobretudo x86-64.</translation>
    </message>
    <message>
        <source>Use a release or port that supports it, and local tools in place of downloaded ones. On Power9, Bazel must be built from source and the hermetic toolchains replaced.</source>
        <translation>Use uma versão ou adaptação que tenha suporte para ela, e ferramentas locais no lugar das baixadas. No Power9, é preciso compilar o Bazel a partir do código-fonte e substituir as toolchains herméticas.</translation>
    </message>
    <message>
        <source>The compiler does not know this GPU</source>
        <translation>O compilador não conhece esta GPU</translation>
    </message>
    <message>
        <source>The CUDA compiler rejects {capability|a requested compute capability}.</source>
        <translation>O compilador CUDA rejeita {capability|uma capacidade de computação solicitada}.</translation>
    </message>
    <message>
        <source>Each compiler knows a fixed range: sm_89 and sm_90 need CUDA 11.8, and sm_100 and sm_120 need CUDA 12.8 with nvcc or clang 20. CUDA 12 dropped everything below sm_50, and CUDA 13 everything below sm_75.</source>
        <translation>Cada compilador conhece uma faixa fixa: sm_89 e sm_90 precisam do CUDA 11.8, e sm_100 e sm_120 precisam do CUDA 12.8 com nvcc ou clang 20. O CUDA 12 abandonou tudo abaixo de sm_50, e o CUDA 13, tudo abaixo de sm_75.</translation>
    </message>
    <message>
        <source>List only your cards&apos; capabilities in HERMETIC_CUDA_COMPUTE_CAPABILITIES, and choose a toolkit that knows them. [[This machine&apos;s {gpu} is {gpu_capability}.]]</source>
        <translation>Liste apenas as capacidades das suas placas em HERMETIC_CUDA_COMPUTE_CAPABILITIES e escolha um toolkit que as conheça. [[A {gpu} desta máquina é {gpu_capability}.]]</translation>
    </message>
    <message>
        <source>The wrong CUDA or cuDNN version</source>
        <translation>Versão errada do CUDA ou do cuDNN</translation>
    </message>
    <message>
        <source>CUDA, cuDNN or ptxas is present in a version that this build cannot use.</source>
        <translation>O CUDA, o cuDNN ou o ptxas está presente em uma versão que esta compilação não pode usar.</translation>
    </message>
    <message>
        <source>Each TensorFlow release works with a narrow range of them, and an older copy may come first on the path.</source>
        <translation>Cada versão do TensorFlow funciona com uma faixa estreita de versões deles, e uma cópia mais antiga pode vir antes no caminho de busca.</translation>
    </message>
    <message>
        <source>Use the versions that this release was tested with (tf.sysconfig.get_build_info() names them), and remove older copies from PATH and LD_LIBRARY_PATH.</source>
        <translation>Use as versões com que este TensorFlow foi testado (tf.sysconfig.get_build_info() as informa) e remova as cópias mais antigas de PATH e LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>CUDA rejects the host compiler</source>
        <translation>O CUDA rejeita o compilador do host</translation>
    </message>
    <message>
        <source>The CUDA compiler does not accept this host compiler[[: it takes {kind} up to {newest}]].</source>
        <translation>O compilador CUDA não aceita este compilador do host[[: ele aceita {kind} até a versão {newest}]].</translation>
    </message>
    <message>
        <source>nvcc reads the host compiler&apos;s headers, and each toolkit understands only those older than itself.</source>
        <translation>O nvcc lê os cabeçalhos do compilador do host, e cada toolkit só entende os que são mais antigos que ele.</translation>
    </message>
    <message>
        <source>Install an older gcc and name it in GCC_HOST_COMPILER_PATH, or use a newer toolkit. CUDA 12.6 takes gcc 13 and clang 18; 12.8 and 12.9 take gcc 14 and clang 19.</source>
        <translation>Instale um gcc mais antigo e indique-o em GCC_HOST_COMPILER_PATH, ou use um toolkit mais recente. O CUDA 12.6 aceita gcc 13 e clang 18; o 12.8 e o 12.9 aceitam gcc 14 e clang 19.</translation>
    </message>
    <message>
        <source>CUDA was not found</source>
        <translation>O CUDA não foi encontrado</translation>
    </message>
    <message>
        <source>The build cannot find {missing|the CUDA or cuDNN files}.</source>
        <translation>A compilação não encontra {missing|os arquivos do CUDA ou do cuDNN}.</translation>
    </message>
    <message>
        <source>They are not installed, are in another folder, or are another version than the one asked for.</source>
        <translation>Eles não estão instalados, estão em outra pasta ou são de uma versão diferente da solicitada.</translation>
    </message>
    <message>
        <source>Run ./configure again and give the version and folder that are really installed. From TensorFlow 2.18, leave the local paths empty and Bazel downloads CUDA itself.</source>
        <translation>Execute ./configure de novo e informe a versão e a pasta da instalação real. A partir do TensorFlow 2.18, deixe os caminhos locais vazios, e o próprio Bazel baixa o CUDA.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not usable</source>
        <translation>O driver NVIDIA não pode ser usado</translation>
    </message>
    <message>
        <source>The NVIDIA driver is missing, too old, or does not match its libraries.</source>
        <translation>O driver NVIDIA está ausente, é antigo demais ou não corresponde às suas bibliotecas.</translation>
    </message>
    <message>
        <source>CUDA 12 needs driver 525 or newer, Blackwell cards 570 with the open kernel modules, and CUDA 13 needs 580.</source>
        <translation>O CUDA 12 precisa do driver 525 ou mais recente; as placas Blackwell, do 570 com os módulos de kernel abertos; e o CUDA 13, do 580.</translation>
    </message>
    <message>
        <source>Get nvidia-smi to list the card: install a current driver, and reboot after an upgrade. A container needs --gpus all. On WSL, install only the Windows driver. VMware Workstation gives its guests no GPU. [[This machine has driver {gpu_driver}.]]</source>
        <translation>Faça o nvidia-smi listar a placa: instale um driver atual e reinicie a máquina após uma atualização. Um contêiner precisa de --gpus all. No WSL, instale apenas o driver do Windows. O VMware Workstation não oferece GPU às suas máquinas virtuais. [[Esta máquina tem o driver {gpu_driver}.]]</translation>
    </message>
    <message>
        <source>The build has no code for this GPU</source>
        <translation>A compilação não tem código para esta GPU</translation>
    </message>
    <message>
        <source>This build holds no kernel that the GPU[[ (capability {capability})]] can run.</source>
        <translation>Esta compilação não contém nenhum kernel que a GPU[[ (capacidade {capability})]] possa executar.</translation>
    </message>
    <message>
        <source>Machine code runs only on its own generation: sm_100 does not run on an RTX 50 card, which is sm_120.</source>
        <translation>O código de máquina só funciona na sua própria geração: sm_100 não funciona em uma placa RTX 50, que é sm_120.</translation>
    </message>
    <message>
        <source>Use a build that includes the card&apos;s compute capability, or build with it in HERMETIC_CUDA_COMPUTE_CAPABILITIES. [[This machine&apos;s {gpu} is {gpu_capability}.]]</source>
        <translation>Use uma compilação que inclua a capacidade de computação da placa ou compile com ela em HERMETIC_CUDA_COMPUTE_CAPABILITIES. [[A {gpu} desta máquina é {gpu_capability}.]]</translation>
    </message>
    <message>
        <source>Built for another NumPy</source>
        <translation>Compilado para outro NumPy</translation>
    </message>
    <message>
        <source>Native code was compiled against another NumPy than the one installed[[ ({found})]].</source>
        <translation>O código nativo foi compilado para um NumPy diferente do instalado[[ ({found})]].</translation>
    </message>
    <message>
        <source>Code built for NumPy 1 does not run on NumPy 2, nor code built for a newer NumPy on an older one.</source>
        <translation>Código compilado para o NumPy 1 não funciona no NumPy 2, e código compilado para um NumPy mais recente não funciona em um mais antigo.</translation>
    </message>
    <message>
        <source>Let pip choose NumPy together with TensorFlow: name both in one &quot;pip install&quot;. TensorFlow up to 2.17 needs &quot;numpy&lt;2&quot;.</source>
        <translation>Deixe o pip escolher o NumPy junto com o TensorFlow: indique os dois em um único &quot;pip install&quot;. O TensorFlow até a versão 2.17 precisa de &quot;numpy&lt;2&quot;.</translation>
    </message>
    <message>
        <source>The wrong protobuf version</source>
        <translation>Versão errada do protobuf</translation>
    </message>
    <message>
        <source>The protobuf library does not match the code that was generated or compiled for it.</source>
        <translation>A biblioteca protobuf não corresponde ao código que foi gerado ou compilado para ela.</translation>
    </message>
    <message>
        <source>Usually another package has pulled in a protobuf that this TensorFlow was not made for.</source>
        <translation>Em geral, outro pacote trouxe um protobuf para o qual este TensorFlow não foi feito.</translation>
    </message>
    <message>
        <source>Run &quot;pip check&quot;, and install the protobuf version that this TensorFlow asks for. In a build, keep other copies of protobuf&apos;s headers and protoc off the search paths.</source>
        <translation>Execute &quot;pip check&quot; e instale a versão do protobuf que este TensorFlow pede. Em uma compilação, mantenha outras cópias dos cabeçalhos do protobuf e do protoc fora dos caminhos de busca.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permissão negada</translation>
    </message>
    <message>
        <source>The system refused access to {path|a file or folder}.</source>
        <translation>O sistema recusou o acesso a {path|um arquivo ou pasta}.</translation>
    </message>
    <message>
        <source>It belongs to another user, often after a run with sudo, or lies on a read-only or noexec file system.</source>
        <translation>O item pertence a outro usuário, o que é comum após uma execução com sudo, ou está em um sistema de arquivos somente leitura ou noexec.</translation>
    </message>
    <message>
        <source>Check its owner and mode with &quot;ls -ld&quot;, and make it yours or work in a folder that is. Install Python packages into an environment of your own, not with sudo.</source>
        <translation>Confira o dono e as permissões com &quot;ls -ld&quot; e torne-se o dono, ou trabalhe em uma pasta que seja sua. Instale pacotes Python em um ambiente próprio, não com sudo.</translation>
    </message>
    <message>
        <source>The build was interrupted</source>
        <translation>A compilação foi interrompida</translation>
    </message>
    <message>
        <source>The build was told to stop.</source>
        <translation>A compilação recebeu ordem de parar.</translation>
    </message>
    <message>
        <source>Someone pressed Ctrl+C, or a job&apos;s time limit ran out. Nothing is wrong with the build itself.</source>
        <translation>Alguém pressionou Ctrl+C, ou o limite de tempo de um job se esgotou. Não há nada de errado com a compilação em si.</translation>
    </message>
    <message>
        <source>Start it again. Finished work is kept.</source>
        <translation>Inicie-a de novo. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Bazel is busy</source>
        <translation>O Bazel está ocupado</translation>
    </message>
    <message>
        <source>Another Bazel command[[ (process {pid})]] is using this workspace.</source>
        <translation>Outro comando do Bazel[[ (processo {pid})]] está usando este workspace.</translation>
    </message>
    <message>
        <source>A workspace takes one command at a time.</source>
        <translation>Um workspace aceita um comando por vez.</translation>
    </message>
    <message>
        <source>Wait for that command, or stop it, and run this one again.</source>
        <translation>Espere esse comando terminar, ou interrompa-o, e execute este de novo.</translation>
    </message>
    <message>
        <source>A Bazel target is private</source>
        <translation>Um alvo do Bazel é privado</translation>
    </message>
    <message>
        <source>{label|A target} may not be used by {user|the target that depends on it}.</source>
        <translation>{label|Um alvo} não pode ser usado por {user|outro alvo que depende dele}.</translation>
    </message>
    <message>
        <source>Its BUILD file limits who may depend on it.</source>
        <translation>O arquivo BUILD dele limita quem pode depender dele.</translation>
    </message>
    <message>
        <source>Depend on a public target, or add the user to its visibility. In a stub, make it //visibility:public.</source>
        <translation>Dependa de um alvo público ou adicione o alvo dependente ao atributo visibility dele. Em um stub, use //visibility:public.</translation>
    </message>
    <message>
        <source>Bazel cannot use its output folder</source>
        <translation>O Bazel não consegue usar sua pasta de saída</translation>
    </message>
    <message>
        <source>Bazel could not create {path|its output folder}[[: {reason}]].</source>
        <translation>O Bazel não conseguiu criar {path|sua pasta de saída}[[: {reason}]].</translation>
    </message>
    <message>
        <source>Give --output_base or --output_user_root a folder that you can write to.</source>
        <translation>Informe em --output_base ou --output_user_root uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>The remote executor cannot be reached</source>
        <translation>Não é possível acessar o executor remoto</translation>
    </message>
    <message>
        <source>Bazel was told to run its actions on a remote service, which does not answer.</source>
        <translation>O Bazel foi instruído a executar suas ações em um serviço remoto, que não responde.</translation>
    </message>
    <message>
        <source>Check the address in --remote_executor, or remove that flag to build on this machine.</source>
        <translation>Confira o endereço em --remote_executor ou remova essa flag para compilar nesta máquina.</translation>
    </message>
    <message>
        <source>The wrong TensorFlow is installed</source>
        <translation>O TensorFlow errado está instalado</translation>
    </message>
    <message>
        <source>The Python in use has no TensorFlow that this source supports[[ ({wanted})]].</source>
        <translation>O Python em uso não tem um TensorFlow compatível com este código-fonte[[ ({wanted})]].</translation>
    </message>
    <message>
        <source>zentf&apos;s configure asks the pip beside that Python, and ignores TF_HEADER_DIR.</source>
        <translation>O configure do zentf consulta o pip que acompanha esse Python e ignora TF_HEADER_DIR.</translation>
    </message>
    <message>
        <source>Activate the build&apos;s environment, install exactly one TensorFlow into it with pip, and configure again.</source>
        <translation>Ative o ambiente da compilação, instale nele exatamente um TensorFlow com o pip e configure de novo.</translation>
    </message>
    <message>
        <source>The plug-in is not active</source>
        <translation>O plug-in não está ativo</translation>
    </message>
    <message>
        <source>TensorFlow ran without the plug-in&apos;s operations.</source>
        <translation>O TensorFlow foi executado sem as operações do plug-in.</translation>
    </message>
    <message>
        <source>Install the plug-in into this same environment, and set TF_ENABLE_ZENDNN_OPTS=1 and TF_ENABLE_ONEDNN_OPTS=0. For C++ and Java, its folder must be on LD_LIBRARY_PATH.</source>
        <translation>Instale o plug-in neste mesmo ambiente e defina TF_ENABLE_ZENDNN_OPTS=1 e TF_ENABLE_ONEDNN_OPTS=0. Para C++ e Java, a pasta dele precisa estar em LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>The build computes wrong numbers</source>
        <translation>A compilação calcula números errados</translation>
    </message>
    <message>
        <source>The plug-in ran, but its results differ from NumPy&apos;s.</source>
        <translation>O plug-in foi executado, mas seus resultados diferem dos do NumPy.</translation>
    </message>
    <message>
        <source>It was probably linked wrongly.</source>
        <translation>Ele provavelmente foi linkado de forma errada.</translation>
    </message>
    <message>
        <source>Do not use it. Build again without extra flags or replaced dependencies.</source>
        <translation>Não o use. Compile de novo sem flags extras nem dependências substituídas.</translation>
    </message>
    <message>
        <source>A build script was run the wrong way</source>
        <translation>Um script de compilação foi executado de forma errada</translation>
    </message>
    <message>
        <source>The Slurm job ran out of time</source>
        <translation>O tempo do job do Slurm se esgotou</translation>
    </message>
    <message>
        <source>Slurm ended the job[[ {job}]] at its time limit.</source>
        <translation>O Slurm encerrou o job[[ {job}]] no limite de tempo.</translation>
    </message>
    <message>
        <source>Nothing is wrong with the build itself, and what is compiled is kept.</source>
        <translation>Não há nada de errado com a compilação em si, e o que já foi compilado é mantido.</translation>
    </message>
    <message>
        <source>Resume the run: it goes on in a new job. A longer time under [slurm] needs fewer of those.</source>
        <translation>Retome a execução: ela continua em um novo job. Com um valor maior de time em [slurm], são necessários menos jobs.</translation>
    </message>
    <message>
        <source>Slurm refused the job</source>
        <translation>O Slurm recusou o job</translation>
    </message>
    <message>
        <source>sbatch did not accept the job[[: {reason}]].</source>
        <translation>O sbatch não aceitou o job[[: {reason}]].</translation>
    </message>
    <message>
        <source>The partition, account or resources are not ones that you may have on this cluster.</source>
        <translation>A partição, a conta ou os recursos não estão entre os que você pode usar neste cluster.</translation>
    </message>
    <message>
        <source>Correct them under [slurm]. &quot;sinfo&quot; lists the partitions and their limits.</source>
        <translation>Corrija-os em [slurm]. &quot;sinfo&quot; lista as partições e seus limites.</translation>
    </message>
    <message>
        <source>Registered twice</source>
        <translation>Registro duplicado</translation>
    </message>
    <message>
        <source>TensorFlow and XLA both register the same CUDA libraries, and the second try is turned down. This is harmless.</source>
        <translation>O TensorFlow e o XLA registram as mesmas bibliotecas CUDA, e a segunda tentativa é recusada. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>NUMA node unknown</source>
        <translation>Nó NUMA desconhecido</translation>
    </message>
    <message>
        <source>The system does not say which memory node the GPU is on, so node 0 is assumed. This is harmless.</source>
        <translation>O sistema não informa em qual nó de memória a GPU está, então presume-se o nó 0. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>No TensorRT</source>
        <translation>Sem TensorRT</translation>
    </message>
    <message>
        <source>TensorRT is optional, and nothing else depends on it. This is harmless.</source>
        <translation>O TensorRT é opcional, e nada mais depende dele. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>No GPU in use</source>
        <translation>Nenhuma GPU em uso</translation>
    </message>
    <message>
        <source>TensorFlow looked for a GPU, found none that it can use, and goes on with the processor. On a CPU run this is harmless.</source>
        <translation>O TensorFlow procurou uma GPU, não encontrou nenhuma que possa usar e continua com o processador. Em uma execução na CPU, isso é inofensivo.</translation>
    </message>
    <message>
        <source>If you meant to use a GPU, check that nvidia-smi lists it.</source>
        <translation>Se você pretendia usar uma GPU, confira se o nvidia-smi a lista.</translation>
    </message>
    <message>
        <source>A backend is not there</source>
        <translation>Um backend não está presente</translation>
    </message>
    <message>
        <source>JAX tries each kind of accelerator in turn. This is harmless.</source>
        <translation>O JAX tenta cada tipo de acelerador, um por vez. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>No extra file systems</source>
        <translation>Sem sistemas de arquivos extras</translation>
    </message>
    <message>
        <source>TensorFlow I/O&apos;s plug-ins for cloud storage are not installed. Unless you read from there, this is harmless.</source>
        <translation>Os plug-ins do TensorFlow I/O para armazenamento em nuvem não estão instalados. A menos que você leia dados de lá, isso é inofensivo.</translation>
    </message>
    <message>
        <source>A GPU library was not loaded</source>
        <translation>Uma biblioteca de GPU não foi carregada</translation>
    </message>
    <message>
        <source>TensorFlow tried {library} and goes on without it. On a CPU run this is harmless.</source>
        <translation>O TensorFlow tentou carregar {library} e continua sem ela. Em uma execução na CPU, isso é inofensivo.</translation>
    </message>
    <message>
        <source>If you meant to use a GPU, install that library.</source>
        <translation>Se você pretendia usar uma GPU, instale essa biblioteca.</translation>
    </message>
    <message>
        <source>The GPU libraries are missing, but so is a GPU. On a CPU run this is harmless.</source>
        <translation>Faltam as bibliotecas de GPU, mas também não há GPU. Em uma execução na CPU, isso é inofensivo.</translation>
    </message>
    <message>
        <source>Processor features</source>
        <translation>Recursos do processador</translation>
    </message>
    <message>
        <source>TensorFlow says which optimisations it uses. This is harmless.</source>
        <translation>O TensorFlow informa quais otimizações usa. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>Internal notices</source>
        <translation>Avisos internos</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s libraries report on their inner workings. This is harmless.</source>
        <translation>As bibliotecas do TensorFlow relatam seu funcionamento interno. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>A large allocation</source>
        <translation>Uma alocação grande</translation>
    </message>
    <message>
        <source>TensorFlow wanted a large block of memory and makes do with what it gets. Unless an error follows, this is harmless.</source>
        <translation>O TensorFlow pediu um bloco grande de memória e trabalha com o que conseguir. A menos que venha um erro em seguida, isso é inofensivo.</translation>
    </message>
    <message>
        <source>One address failed</source>
        <translation>Um endereço falhou</translation>
    </message>
    <message>
        <source>Bazel tries each address of a file in turn. One failing is harmless as long as another works.</source>
        <translation>O Bazel tenta cada endereço de um arquivo, um por vez. A falha de um é inofensiva, desde que outro funcione.</translation>
    </message>
    <message>
        <source>Sandbox noise</source>
        <translation>Ruído do sandbox</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox hides a helper script when Bazel is installed in the temporary folder. This is harmless.</source>
        <translation>O sandbox do Bazel oculta um script auxiliar quando o Bazel está instalado na pasta temporária. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>The remote cache is not answering</source>
        <translation>O cache remoto não está respondendo</translation>
    </message>
    <message>
        <source>Bazel builds on this machine instead. This is harmless, only slower.</source>
        <translation>Em vez de usá-lo, o Bazel compila nesta máquina. Isso é inofensivo, apenas mais lento.</translation>
    </message>
    <message>
        <source>Notices from Java</source>
        <translation>Avisos do Java</translation>
    </message>
    <message>
        <source>Java warns of changes in its later releases. This is harmless.</source>
        <translation>O Java avisa sobre mudanças em suas versões posteriores. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>Notices from Bazel</source>
        <translation>Avisos do Bazel</translation>
    </message>
    <message>
        <source>Bazel remarks on how the build is set up, and goes on. This is harmless.</source>
        <translation>O Bazel faz observações sobre a configuração da compilação e continua. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>Files for other platforms</source>
        <translation>Arquivos para outras plataformas</translation>
    </message>
    <message>
        <source>The wheel&apos;s list of files has patterns for other platforms, which match nothing here. This is harmless.</source>
        <translation>A lista de arquivos do wheel tem padrões para outras plataformas, que não correspondem a nada aqui. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>pip notes a conflict</source>
        <translation>O pip aponta um conflito</translation>
    </message>
    <message>
        <source>pip installs what you asked for and mentions other packages that want other versions. This is harmless unless you use those.</source>
        <translation>O pip instala o que você pediu e menciona outros pacotes que pedem outras versões. Isso é inofensivo, a menos que você use esses pacotes.</translation>
    </message>
    <message>
        <source>pip tries again</source>
        <translation>O pip tenta de novo</translation>
    </message>
    <message>
        <source>A connection broke and pip is trying again. This is harmless if a later try works.</source>
        <translation>Uma conexão caiu e o pip está tentando de novo. Isso é inofensivo se uma tentativa posterior funcionar.</translation>
    </message>
    <message>
        <source>A notice from the loader</source>
        <translation>Um aviso do carregador</translation>
    </message>
    <message>
        <source>The loader remarks on a library and starts the program anyway. This is harmless.</source>
        <translation>O carregador faz uma observação sobre uma biblioteca e inicia o programa mesmo assim. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>A notice from the CUDA compiler</source>
        <translation>Um aviso do compilador CUDA</translation>
    </message>
    <message>
        <source>The compiler remarks on the toolkit&apos;s version or an ageing option, and compiles anyway. This is harmless.</source>
        <translation>O compilador faz uma observação sobre a versão do toolkit ou uma opção em desuso e compila mesmo assim. Isso é inofensivo.</translation>
    </message>
    <message>
        <source>A package notes a version difference</source>
        <translation>Um pacote aponta uma diferença de versão</translation>
    </message>
    <message>
        <source>The versions differ from those that it was made with, and it carries on. This is harmless unless an error follows.</source>
        <translation>As versões diferem daquelas com que ele foi feito, e ele continua. Isso é inofensivo, a menos que venha um erro em seguida.</translation>
    </message>
    <message>
        <source>GPU code will be compiled at first use</source>
        <translation>O código de GPU será compilado no primeiro uso</translation>
    </message>
    <message>
        <source>This build has no machine code for capability {capability}, so the driver compiles it. That is slow, but no failure.</source>
        <translation>Esta compilação não tem código de máquina para a capacidade {capability}, então o driver o compila. Isso é lento, mas não é uma falha.</translation>
    </message>
    <message>
        <source>If kernels then fail, build with that capability.</source>
        <translation>Se os kernels falharem depois, compile com essa capacidade.</translation>
    </message>
    <message>
        <source>No PTX to fall back on</source>
        <translation>Sem PTX como alternativa</translation>
    </message>
    <message>
        <source>The library runs only on the GPUs that it has machine code for[[ ({capability})]]. sm_100 does not run on an RTX 50 card.</source>
        <translation>A biblioteca só funciona nas GPUs para as quais tem código de máquina[[ ({capability})]]. sm_100 não funciona em uma placa RTX 50.</translation>
    </message>
    <message>
        <source>If your card&apos;s capability is not listed, build again with it: sm_120 and compute_120 for RTX 50.</source>
        <translation>Se a capacidade da sua placa não estiver na lista, compile de novo com ela: sm_120 e compute_120 para RTX 50.</translation>
    </message>
    <message>
        <source>Bazel is not the pinned version</source>
        <translation>O Bazel não está na versão fixada</translation>
    </message>
    <message>
        <source>This Bazel[[ ({found})]] is not the pinned one[[ ({wanted})]]. Within one major version that usually works.</source>
        <translation>Este Bazel[[ ({found})]] não é o fixado[[ ({wanted})]]. Dentro de uma mesma versão principal, isso costuma funcionar.</translation>
    </message>
    <message>
        <source>The new wheel was not installed</source>
        <translation>O novo wheel não foi instalado</translation>
    </message>
    <message>
        <source>pip kept the installed {package} because the version is the same, so you still run the old build.</source>
        <translation>O pip manteve o {package} instalado porque a versão é a mesma, então você ainda está usando a compilação antiga.</translation>
    </message>
    <message>
        <source>Install it with --force-reinstall --no-deps.</source>
        <translation>Instale-o com --force-reinstall --no-deps.</translation>
    </message>
    <message>
        <source>This line does not prove that zentf ran</source>
        <translation>Esta linha não comprova que o zentf foi executado</translation>
    </message>
    <message>
        <source>TensorFlow prints this line whenever TF_ENABLE_ZENDNN_OPTS=1 is set, even with no plug-in, and the samples then run and exit 0.</source>
        <translation>O TensorFlow imprime esta linha sempre que TF_ENABLE_ZENDNN_OPTS=1 está definido, mesmo sem plug-in, e os exemplos então são executados e terminam com código 0.</translation>
    </message>
    <message>
        <source>Prove it with: tfbuild verify PROFILE --python PATH</source>
        <translation>Comprove com: tfbuild verify PROFILE --python PATH</translation>
    </message>
    <message>
        <source>Built with another version&apos;s config</source>
        <translation>Compilado com a configuração de outra versão</translation>
    </message>
    <message>
        <source>This source has no config for TensorFlow {found}, so it uses {config}.</source>
        <translation>Este código-fonte não tem configuração para o TensorFlow {found}, então usa {config}.</translation>
    </message>
    <message>
        <source>Verify the result before you rely on it.</source>
        <translation>Verifique o resultado antes de confiar nele.</translation>
    </message>
    <message>
        <source>Slurm ended the job for using more memory than it had asked for.</source>
        <translation>O Slurm encerrou o job por usar mais memória do que havia solicitado.</translation>
    </message>
    <message>
        <source>The limit is the job&apos;s, however much the node has.</source>
        <translation>O limite é o do job, por mais memória que o nó tenha.</translation>
    </message>
    <message>
        <source>Ask for more memory under [slurm], or lower the number of jobs. Resuming submits a new job.</source>
        <translation>Peça mais memória em [slurm] ou reduza o número de jobs. Ao retomar, um novo job é enviado.</translation>
    </message>
    <message>
        <source>Slurm ended the job as {state}.</source>
        <translation>O Slurm encerrou o job com o estado {state}.</translation>
    </message>
    <message>
        <source>Someone cancelled it, another job took its place, or the node failed. Nothing is wrong with the build itself.</source>
        <translation>Alguém o cancelou, outro job tomou seu lugar ou o nó falhou. Não há nada de errado com a compilação em si.</translation>
    </message>
    <message>
        <source>Resume the run: it goes on in a new job.</source>
        <translation>Retome a execução: ela continua em um novo job.</translation>
    </message>
    <message>
        <source>A compiler or linker was killed[[ while building {target}]], {probably} by the system for lack of memory.</source>
        <translation>Um compilador ou linker foi encerrado à força[[ ao compilar {target}]], {probably} pelo sistema, por falta de memória.</translation>
    </message>
    <message>
        <source>A program asked for more memory than the system or a limit such as ulimit -v would give[[, while building {target}]].</source>
        <translation>Um programa pediu mais memória do que o sistema ou um limite como ulimit -v permitia[[, durante a compilação de {target}]].</translation>
    </message>
    <message>
        <source>Java, which runs Bazel itself, ran out of heap.</source>
        <translation>O Java, que executa o próprio Bazel, ficou sem heap.</translation>
    </message>
    <message>
        <source>Its heap has a limit of its own, by default a quarter of the machine&apos;s memory.</source>
        <translation>O heap dele tem um limite próprio, que por padrão é um quarto da memória da máquina.</translation>
    </message>
    <message>
        <source>Raise it with a line such as &quot;startup --host_jvm_args=-Xmx4g&quot; in ~/.bazelrc. When building Bazel from source, set BAZEL_JAVAC_OPTS=-J-Xmx2g. [[This machine has {memory}.]]</source>
        <translation>Aumente-o com uma linha como &quot;startup --host_jvm_args=-Xmx4g&quot; em ~/.bazelrc. Ao compilar o Bazel a partir do código-fonte, defina BAZEL_JAVAC_OPTS=-J-Xmx2g. [[Esta máquina tem {memory}.]]</translation>
    </message>
    <message>
        <source>Java could not start another thread.</source>
        <translation>O Java não conseguiu iniciar mais uma thread.</translation>
    </message>
    <message>
        <source>Memory ran out, or the limit on processes (ulimit -u) was reached, as is common on shared login nodes.</source>
        <translation>A memória se esgotou, ou o limite de processos (ulimit -u) foi atingido, o que é comum em nós de login compartilhados.</translation>
    </message>
    <message>
        <source>The system ran out of memory and killed a process of the build.</source>
        <translation>O sistema ficou sem memória e encerrou à força um processo da compilação.</translation>
    </message>
    <message>
        <source>The step was killed when memory in use had risen to {used}.</source>
        <translation>O passo foi encerrado à força quando a memória em uso havia chegado a {used}.</translation>
    </message>
    <message>
        <source>The program was killed with no message, {probably} by the system for lack of memory.</source>
        <translation>O programa foi encerrado à força sem nenhuma mensagem, {probably} pelo sistema, por falta de memória.</translation>
    </message>
    <message>
        <source>A write failed because your disk quota is used up.</source>
        <translation>Uma gravação falhou porque sua cota de disco se esgotou.</translation>
    </message>
    <message>
        <source>Bazel writes to ~/.cache unless told otherwise, and home folders on clusters are small.</source>
        <translation>O Bazel grava em ~/.cache, salvo indicação em contrário, e as pastas pessoais em clusters são pequenas.</translation>
    </message>
    <message>
        <source>The step failed after free disk space had fallen to {free}.</source>
        <translation>O passo falhou depois que o espaço livre em disco caiu para {free}.</translation>
    </message>
    <message>
        <source>A compiler that cannot write may fail with no message, and the space is free again afterwards.</source>
        <translation>Um compilador que não consegue gravar pode falhar sem nenhuma mensagem, e depois o espaço volta a ficar livre.</translation>
    </message>
    <message>
        <source>A program made for another processor family cannot run here[[ ({arch})]].</source>
        <translation>Um programa feito para outra família de processadores não pode ser executado aqui[[ ({arch})]].</translation>
    </message>
    <message>
        <source>The build needs the archive of {repository}, and downloads are switched off.</source>
        <translation>A compilação precisa do arquivo compactado de {repository}, e os downloads estão desativados.</translation>
    </message>
    <message>
        <source>No file with its pinned hash is in the offline sources or in Bazel&apos;s repository cache.</source>
        <translation>Não há nenhum arquivo com o hash fixado nas fontes offline nem no cache de repositórios do Bazel.</translation>
    </message>
    <message>
        <source>Fetch that archive on a connected machine and put it in the offline sources folder (--distdir for Bazel).</source>
        <translation>Baixe esse arquivo compactado em uma máquina conectada e coloque-o na pasta de fontes offline (--distdir para o Bazel).</translation>
    </message>
    <message>
        <source>Bazel refuses to download a file over plain http without a checksum.</source>
        <translation>O Bazel se recusa a baixar um arquivo por http simples sem um checksum.</translation>
    </message>
    <message>
        <source>It could not tell whether the file was changed on the way.</source>
        <translation>Ele não teria como saber se o arquivo foi alterado no caminho.</translation>
    </message>
    <message>
        <source>Give that repository a sha256, or an https address.</source>
        <translation>Dê a esse repositório um sha256 ou um endereço https.</translation>
    </message>
    <message>
        <source>Maven is offline and lacks a file</source>
        <translation>O Maven está offline e falta um arquivo</translation>
    </message>
    <message>
        <source>Maven&apos;s local repository does not hold {artifact}.</source>
        <translation>O repositório local do Maven não contém {artifact}.</translation>
    </message>
    <message>
        <source>It was told not to download anything.</source>
        <translation>Ele foi instruído a não baixar nada.</translation>
    </message>
    <message>
        <source>Run the same build on a machine with internet, and copy the maven folder of its workspace into the offline sources.</source>
        <translation>Execute a mesma compilação em uma máquina com internet e copie a pasta maven do workspace dela para as fontes offline.</translation>
    </message>
    <message>
        <source>Maven could not get {artifact}.</source>
        <translation>O Maven não conseguiu obter {artifact}.</translation>
    </message>
    <message>
        <source>Maven ignores https_proxy: name your proxy or mirror in ~/.m2/settings.xml. If the version is a SNAPSHOT, it is not published and must be built.</source>
        <translation>O Maven ignora https_proxy: indique seu proxy ou espelho em ~/.m2/settings.xml. Se a versão for um SNAPSHOT, ela não está publicada e precisa ser compilada.</translation>
    </message>
    <message>
        <source>The CUDA compiler rejects {capability}.</source>
        <translation>O compilador CUDA rejeita {capability}.</translation>
    </message>
    <message>
        <source>No GPU has that capability. RTX 50 cards are 12.0; 12.5 is the number of a CUDA toolkit.</source>
        <translation>Nenhuma GPU tem essa capacidade. As placas RTX 50 são 12.0; 12.5 é o número de um toolkit CUDA.</translation>
    </message>
    <message>
        <source>Use sm_120 and compute_120, with CUDA 12.8 or newer and nvcc or clang 20. Leave configure.py as it is.</source>
        <translation>Use sm_120 e compute_120, com CUDA 12.8 ou mais recente e nvcc ou clang 20. Deixe o configure.py como está.</translation>
    </message>
    <message>
        <source>This clang does not know {capability}.</source>
        <translation>Este clang não conhece {capability}.</translation>
    </message>
    <message>
        <source>clang 17 to 19 stop at sm_90. clang 20 adds sm_100 and sm_120, and clang 22 adds sm_103 and sm_121.</source>
        <translation>As versões 17 a 19 do clang vão só até sm_90. O clang 20 adiciona sm_100 e sm_120, e o clang 22 adiciona sm_103 e sm_121.</translation>
    </message>
    <message>
        <source>Compile GPU code with nvcc from CUDA 12.8 or newer (TF_CUDA_CLANG=0, or --config=cuda_nvcc), or use a newer clang.</source>
        <translation>Compile o código de GPU com o nvcc do CUDA 12.8 ou mais recente (TF_CUDA_CLANG=0, ou --config=cuda_nvcc), ou use um clang mais recente.</translation>
    </message>
    <message>
        <source>The CUDA toolkit that XLA found is older than this GPU[[ ({capability})]].</source>
        <translation>O toolkit CUDA que o XLA encontrou é mais antigo que esta GPU[[ ({capability})]].</translation>
    </message>
    <message>
        <source>XLA compiles at run time with the first ptxas that it finds.</source>
        <translation>O XLA compila em tempo de execução com o primeiro ptxas que encontra.</translation>
    </message>
    <message>
        <source>Put a newer toolkit first on PATH, or upgrade nvidia-cuda-nvcc with pip: 11.8 for 8.9 and 9.0, 12.8 for Blackwell.</source>
        <translation>Coloque um toolkit mais recente no início do PATH ou atualize o nvidia-cuda-nvcc com o pip: 11.8 para 8.9 e 9.0, 12.8 para Blackwell.</translation>
    </message>
    <message>
        <source>{capability|The value} is not a compute capability that the build accepts.</source>
        <translation>{capability|O valor} não é uma capacidade de computação que a compilação aceite.</translation>
    </message>
    <message>
        <source>Unattended, configure then falls back to 3.5, which CUDA 12 refuses.</source>
        <translation>No modo não interativo, o configure então recorre a 3.5, que o CUDA 12 recusa.</translation>
    </message>
    <message>
        <source>Write each as sm_120 or compute_120, with commas between them and no quotes. Leave configure.py as it is.</source>
        <translation>Escreva cada uma como sm_120 ou compute_120, separadas por vírgulas e sem aspas. Deixe o configure.py como está.</translation>
    </message>
    <message>
        <source>The capability {capability} does not compile.</source>
        <translation>A capacidade {capability} não compila.</translation>
    </message>
    <message>
        <source>TensorFlow pastes each capability into a list of C++ numbers, where a letter has no place.</source>
        <translation>O TensorFlow insere cada capacidade em uma lista de números em C++, onde não cabe uma letra.</translation>
    </message>
    <message>
        <source>Drop the letter: use plain sm_120 and compute_120.</source>
        <translation>Remova a letra: use apenas sm_120 e compute_120.</translation>
    </message>
    <message>
        <source>cuDNN {found} was loaded, but this TensorFlow was built with {wanted}.</source>
        <translation>O cuDNN {found} foi carregado, mas este TensorFlow foi compilado com o {wanted}.</translation>
    </message>
    <message>
        <source>It needs the same major version and an equal or higher minor one.</source>
        <translation>Ele precisa da mesma versão principal e de uma versão secundária igual ou superior.</translation>
    </message>
    <message>
        <source>Install cuDNN {wanted} or a later minor version, and remove older copies from LD_LIBRARY_PATH. PyTorch in the same environment often pins an older one.</source>
        <translation>Instale o cuDNN {wanted} ou uma versão secundária posterior e remova as cópias mais antigas de LD_LIBRARY_PATH. O PyTorch no mesmo ambiente costuma fixar uma versão mais antiga.</translation>
    </message>
    <message>
        <source>This TensorFlow cannot download the {library|CUDA} version that was asked for.</source>
        <translation>Este TensorFlow não consegue baixar a versão do {library|CUDA} que foi solicitada.</translation>
    </message>
    <message>
        <source>The version must match its list exactly, with all three numbers. [[The list is {versions}.]]</source>
        <translation>A versão precisa corresponder exatamente a uma da lista dele, com os três números. [[A lista é {versions}.]]</translation>
    </message>
    <message>
        <source>Choose one from that list, or build a newer TensorFlow.</source>
        <translation>Escolha uma dessa lista ou compile um TensorFlow mais recente.</translation>
    </message>
    <message>
        <source>NVIDIA publishes no such package for {platform}.</source>
        <translation>A NVIDIA não publica esse pacote para {platform}.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build downloads CUDA&apos;s packages by itself, even for a build without GPU support.</source>
        <translation>A compilação do TensorFlow baixa os pacotes do CUDA por conta própria, mesmo sem suporte a GPU.</translation>
    </message>
    <message>
        <source>Name a local toolkit in LOCAL_CUDA_PATH, or replace those repositories with empty stubs through --override_repository.</source>
        <translation>Indique um toolkit local em LOCAL_CUDA_PATH ou substitua esses repositórios por stubs vazios com --override_repository.</translation>
    </message>
    <message>
        <source>This TensorFlow does not compile with this CUDA toolkit[[ ({place})]].</source>
        <translation>Este TensorFlow não compila com este toolkit CUDA[[ ({place})]].</translation>
    </message>
    <message>
        <source>It specialises inner functions of the CUB library, which changed in CUDA 12.8 and again in 12.9.</source>
        <translation>Ele especializa funções internas da biblioteca CUB, que mudaram no CUDA 12.8 e de novo no 12.9.</translation>
    </message>
    <message>
        <source>With CUDA 12.8, build TensorFlow 2.20 or newer; with 12.9, build 2.21 or newer. Switching XLA off does not help.</source>
        <translation>Com o CUDA 12.8, compile o TensorFlow 2.20 ou mais recente; com o 12.9, o 2.21 ou mais recente. Desativar o XLA não resolve.</translation>
    </message>
    <message>
        <source>nvcc cannot read the host compiler&apos;s own headers[[ ({place})]].</source>
        <translation>O nvcc não consegue ler os cabeçalhos do próprio compilador do host[[ ({place})]].</translation>
    </message>
    <message>
        <source>The NVIDIA driver in the kernel[[ ({kernel})]] does not match its library[[ ({library})]].</source>
        <translation>O driver NVIDIA no kernel[[ ({kernel})]] não corresponde à biblioteca dele[[ ({library})]].</translation>
    </message>
    <message>
        <source>The driver was upgraded without a reboot, or a container or LD_LIBRARY_PATH brings a libcuda of its own.</source>
        <translation>O driver foi atualizado sem reiniciar a máquina, ou um contêiner ou LD_LIBRARY_PATH traz uma libcuda própria.</translation>
    </message>
    <message>
        <source>Reboot. If that does not help, remove the other libcuda (often in a &quot;compat&quot; folder), or upgrade the host&apos;s driver.</source>
        <translation>Reinicie a máquina. Se não resolver, remova a outra libcuda (muitas vezes em uma pasta &quot;compat&quot;) ou atualize o driver do host.</translation>
    </message>
    <message>
        <source>The program needs libcuda.so.1, which belongs to the NVIDIA driver and is not here.</source>
        <translation>O programa precisa de libcuda.so.1, que faz parte do driver NVIDIA e não está aqui.</translation>
    </message>
    <message>
        <source>TensorFlow could not load {missing|some CUDA libraries}, so it ignores the GPU and runs on the processor.</source>
        <translation>O TensorFlow não conseguiu carregar {missing|algumas bibliotecas do CUDA}, por isso ignora a GPU e roda no processador.</translation>
    </message>
    <message>
        <source>They are not installed in the version that it was built for, or not on the loader&apos;s path.</source>
        <translation>Elas não estão instaladas na versão para a qual ele foi compilado, ou não estão no caminho do carregador.</translation>
    </message>
    <message>
        <source>Install them with pip install &quot;tensorflow[and-cuda]&quot;, or add their folders to LD_LIBRARY_PATH. TF_CPP_MAX_VLOG_LEVEL=3 names the missing one. If you do not want the GPU, ignore this.</source>
        <translation>Instale-as com pip install &quot;tensorflow[and-cuda]&quot; ou adicione as pastas delas a LD_LIBRARY_PATH. TF_CPP_MAX_VLOG_LEVEL=3 mostra qual falta. Se você não quer a GPU, ignore isto.</translation>
    </message>
    <message>
        <source>The build asks for CUDA, but CUDA was not switched on when it was configured.</source>
        <translation>A compilação pede CUDA, mas o CUDA não estava ativado quando ela foi configurada.</translation>
    </message>
    <message>
        <source>Bazel then sets up an empty stand-in for it.</source>
        <translation>Nesse caso, o Bazel cria um substituto vazio para ele.</translation>
    </message>
    <message>
        <source>Run ./configure again, answer yes to CUDA (TF_NEED_CUDA=1), and build with --config=cuda.</source>
        <translation>Execute ./configure de novo, responda sim para CUDA (TF_NEED_CUDA=1) e compile com --config=cuda.</translation>
    </message>
    <message>
        <source>CUDA is not set up for a wheel</source>
        <translation>O CUDA não está configurado para um wheel</translation>
    </message>
    <message>
        <source>The wheel would have linked CUDA&apos;s libraries into itself.</source>
        <translation>As bibliotecas do CUDA teriam sido vinculadas ao próprio wheel.</translation>
    </message>
    <message>
        <source>From TensorFlow 2.18 a wheel loads them at run time instead.</source>
        <translation>A partir do TensorFlow 2.18, o wheel passa a carregá-las em tempo de execução.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel after the other CUDA configs.</source>
        <translation>Adicione --config=cuda_wheel depois das outras configs do CUDA.</translation>
    </message>
    <message>
        <source>XLA cannot find the CUDA toolkit&apos;s files, which it needs to compile at run time.</source>
        <translation>O XLA não encontra os arquivos do toolkit CUDA, de que precisa para compilar em tempo de execução.</translation>
    </message>
    <message>
        <source>The driver and the libraries alone do not include them.</source>
        <translation>Só o driver e as bibliotecas não os incluem.</translation>
    </message>
    <message>
        <source>Install nvidia-cuda-nvcc with pip, or name the toolkit: XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda</source>
        <translation>Instale nvidia-cuda-nvcc com o pip ou indique o toolkit: XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda</translation>
    </message>
    <message>
        <source>A package was written for NumPy 1, and NumPy 2 is installed.</source>
        <translation>Um pacote foi escrito para o NumPy 1, e o NumPy 2 está instalado.</translation>
    </message>
    <message>
        <source>Put TensorFlow&apos;s folder, and for zentf the package&apos;s lib-tensorflow-plugins, on LD_LIBRARY_PATH. In zentf&apos;s C++ package, &quot;source zentf_cc_api_setup.sh&quot; does that and makes the libomp.so.5 link.</source>
        <translation>Coloque em LD_LIBRARY_PATH a pasta do TensorFlow e, para o zentf, a lib-tensorflow-plugins do pacote. No pacote C++ do zentf, &quot;source zentf_cc_api_setup.sh&quot; faz isso e cria o link libomp.so.5.</translation>
    </message>
    <message>
        <source>zentf&apos;s configure found no TensorFlow.</source>
        <translation>O configure do zentf não encontrou nenhum TensorFlow.</translation>
    </message>
    <message>
        <source>It asks the pip beside the chosen Python, and ignores TF_HEADER_DIR.</source>
        <translation>Ele consulta o pip que fica junto do Python escolhido e ignora TF_HEADER_DIR.</translation>
    </message>
    <message>
        <source>Activate the build&apos;s environment, install TensorFlow {wanted} into it with pip, and configure again.</source>
        <translation>Ative o ambiente da compilação, instale nele o TensorFlow {wanted} com o pip e configure de novo.</translation>
    </message>
    <message>
        <source>The environment holds more than one TensorFlow package[[: {found}]].</source>
        <translation>O ambiente contém mais de um pacote do TensorFlow[[: {found}]].</translation>
    </message>
    <message>
        <source>They overwrite each other&apos;s files, and configure cannot tell which to build for.</source>
        <translation>Eles sobrescrevem os arquivos uns dos outros, e o configure não sabe para qual compilar.</translation>
    </message>
    <message>
        <source>Uninstall them all, install exactly one, and configure again.</source>
        <translation>Desinstale todos, instale exatamente um e configure de novo.</translation>
    </message>
    <message>
        <source>The script wanted to ask a question, and its standard input was closed.</source>
        <translation>O script quis fazer uma pergunta, e a entrada padrão dele estava fechada.</translation>
    </message>
    <message>
        <source>Run it with &lt;/dev/null, and answer through variables: PYTHON_BIN_PATH, PYTHON_LIB_PATH, TF_NEED_MPI=0 and CC_OPT_FLAGS.</source>
        <translation>Execute-o com &lt;/dev/null e responda por meio de variáveis: PYTHON_BIN_PATH, PYTHON_LIB_PATH, TF_NEED_MPI=0 e CC_OPT_FLAGS.</translation>
    </message>
    <message>
        <source>{script} must be sourced, not run.</source>
        <translation>{script} deve ser carregado com source, não executado.</translation>
    </message>
    <message>
        <source>Use: source {script}</source>
        <translation>Use: source {script}</translation>
    </message>
    <message>
        <source>An earlier run of build_tf_java.sh left its clone behind.</source>
        <translation>Uma execução anterior de build_tf_java.sh deixou seu clone para trás.</translation>
    </message>
    <message>
        <source>Remove tf_java.git and source the script again. Check that the commit it pins is built on your TensorFlow version.</source>
        <translation>Remova tf_java.git e carregue o script de novo com source. Confira se o commit que ele fixa se baseia na sua versão do TensorFlow.</translation>
    </message>
    <message>
        <source>There is no such wheel</source>
        <translation>Esse wheel não existe</translation>
    </message>
    <message>
        <source>{wheel} does not exist.</source>
        <translation>{wheel} não existe.</translation>
    </message>
    <message>
        <source>The wheel is named for zentf&apos;s version and your Python&apos;s, and is there only if packaging succeeded.</source>
        <translation>O nome do wheel leva a versão do zentf e a do seu Python, e ele só existe se o empacotamento deu certo.</translation>
    </message>
    <message>
        <source>In the folder that you packaged into, run: pip install zentf-*.whl</source>
        <translation>Na pasta em que você gerou o pacote, execute: pip install zentf-*.whl</translation>
    </message>
    <message>
        <source>ZenDNN&apos;s libraries are in another folder</source>
        <translation>As bibliotecas do ZenDNN estão em outra pasta</translation>
    </message>
    <message>
        <source>ZenDNN was built, but {output} is not there.</source>
        <translation>O ZenDNN foi compilado, mas {output} não está lá.</translation>
    </message>
    <message>
        <source>RHEL, Fedora and their relatives install libraries into lib64.</source>
        <translation>RHEL, Fedora e seus derivados instalam as bibliotecas em lib64.</translation>
    </message>
    <message>
        <source>On those systems, export ZENDNNL_MANYLINUX_BUILD=1 before you configure and build (os_family = &quot;rhel&quot; in a profile).</source>
        <translation>Nesses sistemas, execute export ZENDNNL_MANYLINUX_BUILD=1 antes de configurar e compilar (os_family = &quot;rhel&quot; em um perfil).</translation>
    </message>
    <message>
        <source>With AVX switched on, as by -march=native, Eigen&apos;s vector types draw this warning.</source>
        <translation>Com o AVX ativado, por exemplo por -march=native, os tipos vetoriais do Eigen provocam este aviso.</translation>
    </message>
    <message>
        <source>Use -mtune=native in place of -march=native: ZenDNN picks its instructions at run time anyway. Or drop -Werror.</source>
        <translation>Use -mtune=native no lugar de -march=native: o ZenDNN já escolhe suas instruções em tempo de execução. Ou remova -Werror.</translation>
    </message>
    <message>
        <source>The sample was given wrong node names</source>
        <translation>O exemplo recebeu nomes de nós errados</translation>
    </message>
    <message>
        <source>zentf&apos;s C++ sample crashed, {probably} because the model has no node called {input} or {output}.</source>
        <translation>O exemplo em C++ do zentf falhou, {probably} porque o modelo não tem nenhum nó chamado {input} ou {output}.</translation>
    </message>
    <message>
        <source>The sample does not check whether the model ran.</source>
        <translation>O exemplo não confere se o modelo foi executado.</translation>
    </message>
    <message>
        <source>Give the names of the model&apos;s own input and output nodes.</source>
        <translation>Informe os nomes dos nós de entrada e de saída do próprio modelo.</translation>
    </message>
    <message>
        <source>The reason is in another log</source>
        <translation>O motivo está em outro log</translation>
    </message>
    <message>
        <source>The script sent Bazel&apos;s output to {log}, and returns 0 although the build failed.</source>
        <translation>O script enviou a saída do Bazel para {log} e retorna 0, embora a compilação tenha falhado.</translation>
    </message>
    <message>
        <source>Have that file explained: tfbuild explain {log}</source>
        <translation>Peça a explicação desse arquivo: tfbuild explain {log}</translation>
    </message>
    <message>
        <source>The code uses a part of Python that this newer version has removed.</source>
        <translation>O código usa uma parte do Python que esta versão mais recente removeu.</translation>
    </message>
    <message>
        <source>A package is written for a newer Python than this one.</source>
        <translation>Um pacote foi escrito para um Python mais recente que este.</translation>
    </message>
    <message>
        <source>This Python cannot parse an installed package[[ ({place})]], which was written for another version.</source>
        <translation>Este Python não consegue analisar um pacote instalado[[ ({place})]], que foi escrito para outra versão.</translation>
    </message>
    <message>
        <source>Python cannot make a wheel, as the packages for that are missing or too old.</source>
        <translation>O Python não consegue gerar um wheel, pois os pacotes para isso estão ausentes ou são antigos demais.</translation>
    </message>
    <message>
        <source>With the Python that ran, run: python -m pip install --upgrade setuptools wheel</source>
        <translation>Com o mesmo Python que foi usado, execute: python -m pip install --upgrade setuptools wheel</translation>
    </message>
    <message>
        <source>Python found the source, not the package</source>
        <translation>O Python encontrou o código-fonte, não o pacote</translation>
    </message>
    <message>
        <source>Python was started in TensorFlow&apos;s checkout, whose tensorflow folder hides the installed package.</source>
        <translation>O Python foi iniciado no checkout do TensorFlow, cuja pasta tensorflow oculta o pacote instalado.</translation>
    </message>
    <message>
        <source>Change to another folder and start Python again.</source>
        <translation>Mude para outra pasta e inicie o Python de novo.</translation>
    </message>
    <message>
        <source>The compiler does not know {feature}.</source>
        <translation>O compilador não conhece {feature}.</translation>
    </message>
    <message>
        <source>The source uses std::{feature}, which this compiler&apos;s library does not offer at the chosen language standard.</source>
        <translation>O código-fonte usa std::{feature}, que a biblioteca deste compilador não oferece no padrão de linguagem escolhido.</translation>
    </message>
    <message>
        <source>clang had no use for {option} in this file, and -Werror makes that fatal.</source>
        <translation>O clang não usou {option} neste arquivo, e -Werror torna isso fatal.</translation>
    </message>
    <message>
        <source>Add --copt=-Qunused-arguments and --host_copt=-Qunused-arguments.</source>
        <translation>Adicione --copt=-Qunused-arguments e --host_copt=-Qunused-arguments.</translation>
    </message>
    <message>
        <source>It comes with Python&apos;s development package or with NumPy, for the Python that the build was configured with.</source>
        <translation>Ele vem com o pacote de desenvolvimento do Python ou com o NumPy, para o Python com que a compilação foi configurada.</translation>
    </message>
    <message>
        <source>Install python3-dev (python3-devel on RHEL) and NumPy for that Python, and run ./configure again.</source>
        <translation>Instale python3-dev (python3-devel no RHEL) e o NumPy para esse Python e execute ./configure de novo.</translation>
    </message>
    <message>
        <source>The linker found no definition of {symbol|a symbol}[[, which {file} uses]].</source>
        <translation>O linker não encontrou a definição de {symbol|um símbolo}[[, que {file} usa]].</translation>
    </message>
    <message>
        <source>A library is missing from the link, or was built from another version or with another compiler or C++ ABI.</source>
        <translation>Falta uma biblioteca na vinculação, ou ela foi compilada a partir de outra versão ou com outro compilador ou outra ABI de C++.</translation>
    </message>
    <message>
        <source>Add the library that defines it (--linkopt=-l…), and build everything with one compiler. After a change of compiler, run &quot;bazel clean --expunge&quot;.</source>
        <translation>Adicione a biblioteca que o define (--linkopt=-l…) e compile tudo com um só compilador. Depois de trocar de compilador, execute &quot;bazel clean --expunge&quot;.</translation>
    </message>
    <message>
        <source>The linker cannot find lib{library}.</source>
        <translation>O linker não encontra lib{library}.</translation>
    </message>
    <message>
        <source>It looks for lib{library}.so, without a version number, in the folders given with -L.</source>
        <translation>Ele procura lib{library}.so, sem número de versão, nas pastas indicadas com -L.</translation>
    </message>
    <message>
        <source>Install the library&apos;s development package, or make that link: TensorFlow&apos;s wheel has only libtensorflow_cc.so.2 and libtensorflow_framework.so.2.</source>
        <translation>Instale o pacote de desenvolvimento da biblioteca ou crie esse link: o wheel do TensorFlow tem apenas libtensorflow_cc.so.2 e libtensorflow_framework.so.2.</translation>
    </message>
    <message>
        <source>The library is too large for its parts to reach each other.</source>
        <translation>A biblioteca é grande demais para que suas partes alcancem umas às outras.</translation>
    </message>
    <message>
        <source>Debug information and code for many GPUs make it so, and some linkers bridge less distance than others.</source>
        <translation>Informações de depuração e código para muitas GPUs a deixam assim, e alguns linkers cobrem distâncias menores que outros.</translation>
    </message>
    <message>
        <source>Link with lld (--linkopt=-fuse-ld=lld), build with -c opt, or list fewer GPU capabilities.</source>
        <translation>Vincule com o lld (--linkopt=-fuse-ld=lld), compile com -c opt ou liste menos capacidades de GPU.</translation>
    </message>
    <message>
        <source>The file forgets to include {header|a standard header}. Older standard libraries pulled it in by chance.</source>
        <translation>O arquivo deixa de incluir {header|um cabeçalho padrão}. Bibliotecas padrão mais antigas o incluíam por acaso.</translation>
    </message>
    <message>
        <source>Add the #include there (&lt;cstdint&gt; for integer types, &lt;limits&gt; for numeric_limits), move to a newer release of the source, or use an older gcc.</source>
        <translation>Adicione o #include ali (&lt;cstdint&gt; para tipos inteiros, &lt;limits&gt; para numeric_limits), passe para uma versão mais recente do código-fonte ou use um gcc mais antigo.</translation>
    </message>
    <message>
        <source>TensorFlow is developed with clang, which accepts this, and gcc does not.</source>
        <translation>O TensorFlow é desenvolvido com o clang, que aceita isso, mas o gcc não aceita.</translation>
    </message>
    <message>
        <source>Build with clang, or name the container&apos;s type before the braces at that place.</source>
        <translation>Compile com o clang ou indique o tipo do contêiner antes das chaves nesse ponto.</translation>
    </message>
    <message>
        <source>This Bazel does not know the option {option}.</source>
        <translation>Este Bazel não conhece a opção {option}.</translation>
    </message>
    <message>
        <source>If it comes from the source&apos;s .bazelrc, the source was written for another Bazel release. If it is yours, it may be misspelt.</source>
        <translation>Se ela vem do .bazelrc do código-fonte, ele foi escrito para outra versão do Bazel. Se é sua, pode ter um erro de digitação.</translation>
    </message>
    <message>
        <source>Remove the option if it is yours. Otherwise use the release named in the source&apos;s .bazelversion.</source>
        <translation>Remova a opção se ela for sua. Caso contrário, use a versão indicada no .bazelversion do código-fonte.</translation>
    </message>
    <message>
        <source>The source uses a part of Bazel[[ ({name})]] that this release does not have.</source>
        <translation>O código-fonte usa uma parte do Bazel[[ ({name})]] que esta versão não tem.</translation>
    </message>
    <message>
        <source>The compiler used {header}, from a folder that Bazel does not know as the compiler&apos;s.</source>
        <translation>O compilador usou {header}, de uma pasta que o Bazel não reconhece como sendo do compilador.</translation>
    </message>
    <message>
        <source>Bazel {probably} still remembers the compiler from before an upgrade or a change of CC.</source>
        <translation>O Bazel {probably} ainda se lembra do compilador de antes de uma atualização ou de uma mudança de CC.</translation>
    </message>
    <message>
        <source>Bazel&apos;s unpacked copy of itself is damaged.</source>
        <translation>A cópia que o Bazel descompactou de si mesmo está danificada.</translation>
    </message>
    <message>
        <source>A cleaner removed or touched its files. conda-forge&apos;s older packages also age into this.</source>
        <translation>Uma ferramenta de limpeza removeu os arquivos dela ou mexeu neles. Com o tempo, isso também acontece com os pacotes mais antigos do conda-forge.</translation>
    </message>
    <message>
        <source>Remove {folder|the install folder that it names}, and Bazel unpacks itself again. With conda-forge&apos;s package, install a newer one.</source>
        <translation>Remova {folder|a pasta de instalação que ele indica}, e o Bazel se descompacta de novo. Se usa o pacote do conda-forge, instale um mais recente.</translation>
    </message>
    <message>
        <source>Bazel&apos;s compile.sh was run in a git checkout, which lacks the generated sources.</source>
        <translation>O compile.sh do Bazel foi executado em um checkout do git, que não tem o código-fonte gerado.</translation>
    </message>
    <message>
        <source>Unpack that release&apos;s bazel-VERSION-dist.zip into an empty folder, and run compile.sh there.</source>
        <translation>Descompacte o bazel-VERSION-dist.zip dessa versão em uma pasta vazia e execute compile.sh nela.</translation>
    </message>
    <message>
        <source>Bazel has no toolchain or setting that fits the platform that it builds for.</source>
        <translation>O Bazel não tem toolchain nem configuração que sirva para a plataforma para a qual compila.</translation>
    </message>
    <message>
        <source>configure calls Bazel at its very end, after it has reported the version as configured.</source>
        <translation>O configure chama o Bazel bem no final, depois de informar que a versão foi configurada.</translation>
    </message>
    <message>
        <source>Install Bazelisk or the release named in .bazelversion, put it on PATH as bazel, and configure again.</source>
        <translation>Instale o Bazelisk ou a versão indicada em .bazelversion, coloque-o no PATH como bazel e configure de novo.</translation>
    </message>
    <message>
        <source>{label} does not define {symbol}[[, which {place} loads from it]].</source>
        <translation>{label} não define {symbol}[[, que {place} carrega dele]].</translation>
    </message>
    <message>
        <source>The file is a stub, or from another version. Bazel names only the first missing symbol, and any &quot;no such target&quot; after it follows from this.</source>
        <translation>O arquivo é um stub ou é de outra versão. O Bazel indica apenas o primeiro símbolo ausente, e qualquer &quot;no such target&quot; depois disso é consequência.</translation>
    </message>
    <message>
        <source>Define {symbol} there, or use the version of that repository which the source pins.</source>
        <translation>Defina {symbol} ali ou use a versão desse repositório que o código-fonte fixa.</translation>
    </message>
    <message>
        <source>Bazel does not take {folder} for a repository.</source>
        <translation>O Bazel não reconhece {folder} como repositório.</translation>
    </message>
    <message>
        <source>A repository&apos;s folder must hold a file that marks it as one.</source>
        <translation>A pasta de um repositório deve conter um arquivo que a marque como tal.</translation>
    </message>
    <message>
        <source>Create an empty file called WORKSPACE there.</source>
        <translation>Crie nela um arquivo vazio chamado WORKSPACE.</translation>
    </message>
    <message>
        <source>Bazel dropped the action&apos;s output</source>
        <translation>O Bazel descartou a saída da ação</translation>
    </message>
    <message>
        <source>The action printed more than Bazel shows, so its error is not in this log.</source>
        <translation>A ação imprimiu mais do que o Bazel mostra, por isso o erro dela não está neste log.</translation>
    </message>
    <message>
        <source>Build again with --experimental_ui_max_stdouterr_bytes=-1 to see it.</source>
        <translation>Compile de novo com --experimental_ui_max_stdouterr_bytes=-1 para vê-lo.</translation>
    </message>
    <message>
        <source>Bazel does not know a config</source>
        <translation>O Bazel não conhece uma config</translation>
    </message>
    <message>
        <source>No .bazelrc defines --config={config}. ./configure may not have run, or the name belongs to another version of the source.</source>
        <translation>Nenhum .bazelrc define --config={config}. Talvez ./configure não tenha sido executado, ou o nome seja de outra versão do código-fonte.</translation>
    </message>
    <message>
        <source>Run ./configure, build from the source&apos;s top folder, and check the name against its .bazelrc.</source>
        <translation>Execute ./configure, compile a partir da pasta raiz do código-fonte e confira o nome no .bazelrc dele.</translation>
    </message>
    <message>
        <source>Read what the command printed below that line. If it printed nothing, check the free disk space and memory: a compiler that runs out of either can fail with no message.</source>
        <translation>Leia o que o comando imprimiu abaixo dessa linha. Se não imprimiu nada, confira o espaço livre em disco e a memória: um compilador que fica sem um dos dois pode falhar sem mensagem.</translation>
    </message>
    <message>
        <source>Its gpu_prim.h does not compile against the CUB library of CUDA 12.8 or newer. Switching XLA off does not mend that.</source>
        <translation>O gpu_prim.h dele não compila com a biblioteca CUB do CUDA 12.8 ou mais recente. Desativar o XLA não corrige isso.</translation>
    </message>
    <message>
        <source>It does not compile against the CUB library of CUDA 12.9.</source>
        <translation>Ele não compila com a biblioteca CUB do CUDA 12.9.</translation>
    </message>
    <message>
        <source>A development branch of 2.20 was built this way, with clang 20 and its author&apos;s own changes.</source>
        <translation>Um branch de desenvolvimento do 2.20 foi compilado assim, com o clang 20 e alterações do próprio autor.</translation>
    </message>
    <message>
        <source>One person built this with nvcc, and ran it on an RTX 5060 Ti.</source>
        <translation>Uma pessoa compilou isto com o nvcc e o executou em uma RTX 5060 Ti.</translation>
    </message>
    <message>
        <source>A patched fork of 2.21 is built this way, with clang 20. It is the choice for driver 570.</source>
        <translation>Um fork do 2.21 com patches é compilado assim, com o clang 20. É a opção indicada para o driver 570.</translation>
    </message>
    <message>
        <source>Register no hermetic Python</source>
        <translation>Não registrar um Python hermético</translation>
    </message>
    <message>
        <source>The build uses the environment&apos;s own Python, so Bazel must not download and register another.</source>
        <translation>A compilação usa o Python do próprio ambiente, por isso o Bazel não deve baixar nem registrar outro.</translation>
    </message>
    <message>
        <source>XLA at 3480c44, whose headers equal the 2.21.0 wheel&apos;s</source>
        <translation>XLA em 3480c44, cujos cabeçalhos são iguais aos do wheel 2.21.0</translation>
    </message>
    <message>
        <source>Give pip the environment&apos;s Python</source>
        <translation>Dar ao pip o Python do ambiente</translation>
    </message>
    <message>
        <source>After patch A there is no hermetic interpreter for pip_parse to run.</source>
        <translation>Depois do patch A, não há interpretador hermético para o pip_parse executar.</translation>
    </message>
    <message>
        <source>Switch off the hermetic LLVM and CUDA set-up</source>
        <translation>Desativar a configuração hermética do LLVM e do CUDA</translation>
    </message>
    <message>
        <source>WORKSPACE sets up compilers and NVIDIA libraries that are published only for x86-64 and AArch64. The stub repositories take their place.</source>
        <translation>O WORKSPACE configura compiladores e bibliotecas da NVIDIA que só são publicados para x86-64 e AArch64. Os repositórios stub ficam no lugar deles.</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt; in builtin_fp16.h</source>
        <translation>Incluir &lt;cstdint&gt; em builtin_fp16.h</translation>
    </message>
    <message>
        <source>On a processor other than x86-64 that lacks _Float16, the header uses uint16_t without including its declaration.</source>
        <translation>Em um processador que não seja x86-64 e não tenha _Float16, o cabeçalho usa uint16_t sem incluir sua declaração.</translation>
    </message>
    <message>
        <source>tensorflow 2.21.0 wheel</source>
        <translation>wheel do tensorflow 2.21.0</translation>
    </message>
    <message>
        <source>Drop two compiler flags</source>
        <translation>Remover duas flags do compilador</translation>
    </message>
    <message>
        <source>One flag exists only for x86 and the other only in Clang. GCC on Power rejects both.</source>
        <translation>Uma flag só existe para x86, e a outra, só no Clang. O GCC no Power rejeita as duas.</translation>
    </message>
    <message>
        <source>Avoid __has_builtin</source>
        <translation>Evitar __has_builtin</translation>
    </message>
    <message>
        <source>GCC before 10 cannot parse a test with __has_builtin, even behind defined(). The code that it guards is for Clang alone.</source>
        <translation>O GCC anterior ao 10 não consegue analisar um teste com __has_builtin, mesmo depois de defined(). O código que ele protege é só para o Clang.</translation>
    </message>
    <message>
        <source>Teach BoringSSL about Power</source>
        <translation>Fazer o BoringSSL reconhecer o Power</translation>
    </message>
    <message>
        <source>BoringSSL stops at a processor that it does not list. Its portable C code suits any 64-bit little-endian one.</source>
        <translation>O BoringSSL para diante de um processador que não está na lista dele. Seu código C portável serve para qualquer um de 64 bits little-endian.</translation>
    </message>
    <message>
        <source>Drop noexcept from Shape&apos;s moves</source>
        <translation>Remover noexcept das operações de movimentação de Shape</translation>
    </message>
    <message>
        <source>GCC before 10 rejects a defaulted move that is declared noexcept when a member&apos;s move may throw.</source>
        <translation>O GCC anterior ao 10 rejeita uma operação de movimentação default declarada noexcept quando a de um membro pode lançar exceção.</translation>
    </message>
    <message>
        <source>tensorflow 2.21.0 wheel, and XLA at 3480c44, whose headers equal the wheel&apos;s</source>
        <translation>wheel do tensorflow 2.21.0 e XLA em 3480c44, cujos cabeçalhos são iguais aos do wheel</translation>
    </message>
    <message>
        <source>Define the GPU libraries&apos; versions</source>
        <translation>Definir as versões das bibliotecas de GPU</translation>
    </message>
    <message>
        <source>The stub repositories do not generate the CUDA, NCCL and TensorRT headers that hold these versions. A CPU build never loads the libraries.</source>
        <translation>Os repositórios stub não geram os cabeçalhos do CUDA, do NCCL e do TensorRT que contêm essas versões. Uma compilação para CPU nunca carrega as bibliotecas.</translation>
    </message>
    <message>
        <source>Name the set&apos;s type in group_events.cc</source>
        <translation>Indicar o tipo do conjunto em group_events.cc</translation>
    </message>
    <message>
        <source>To GCC, a bare braced list could build either the set or another NoDestructor.</source>
        <translation>Para o GCC, uma lista entre chaves sem tipo poderia construir tanto o conjunto quanto outro NoDestructor.</translation>
    </message>
    <message>
        <source>Name the set&apos;s type in fuse_qdq_pass.cc</source>
        <translation>Indicar o tipo do conjunto em fuse_qdq_pass.cc</translation>
    </message>
    <message>
        <source>Make AllocationValue move-only</source>
        <translation>Tornar AllocationValue apenas movível</translation>
    </message>
    <message>
        <source>After patch H its move may throw, so a growing vector tries to copy it, and it holds unique_ptrs.</source>
        <translation>Depois do patch H, sua movimentação pode lançar exceção, então um vetor que cresce tenta copiá-lo, e ele contém unique_ptrs.</translation>
    </message>
    <message>
        <source>Name the span in hlo_sharding_util.h</source>
        <translation>Indicar o span em hlo_sharding_util.h</translation>
    </message>
    <message>
        <source>To GCC, two braced numbers could be either a span or an IotaTileAssignment.</source>
        <translation>Para o GCC, dois números entre chaves poderiam ser tanto um span quanto um IotaTileAssignment.</translation>
    </message>
    <message>
        <source>Give std::multiplies its argument</source>
        <translation>Dar a std::multiplies seu argumento</translation>
    </message>
    <message>
        <source>GCC 8 cannot deduce the template&apos;s default argument from empty parentheses.</source>
        <translation>O GCC 8 não consegue deduzir o argumento padrão do template a partir de parênteses vazios.</translation>
    </message>
    <message>
        <source>Declare LLVM&apos;s casts in DTensor</source>
        <translation>Declarar os casts do LLVM no DTensor</translation>
    </message>
    <message>
        <source>In C++17, GCC does not find a function template by its arguments&apos; namespace when the call gives template arguments.</source>
        <translation>No C++17, o GCC não encontra um template de função pelo namespace dos argumentos quando a chamada informa argumentos de template.</translation>
    </message>
    <message>
        <source>Drop noexcept from the code generator&apos;s moves</source>
        <translation>Remover noexcept das operações de movimentação do gerador de código</translation>
    </message>
    <message>
        <source>GCC before 10 deletes a defaulted move that is declared noexcept when a member&apos;s move may throw. The emitter also names the type that it appends.</source>
        <translation>O GCC anterior ao 10 exclui uma operação de movimentação default declarada noexcept quando a de um membro pode lançar exceção. O emissor também indica o tipo que acrescenta.</translation>
    </message>
    <message>
        <source>Name the set&apos;s type in ynn_support.cc</source>
        <translation>Indicar o tipo do conjunto em ynn_support.cc</translation>
    </message>
    <message>
        <source>Count down on a copy</source>
        <translation>Fazer a contagem regressiva em uma cópia</translation>
    </message>
    <message>
        <source>Old GCC keeps a capture const in a mutable lambda when the enclosing lambda is not mutable. Copies share one counter.</source>
        <translation>O GCC antigo mantém uma captura como const em uma lambda mutable quando a lambda externa não é mutable. As cópias compartilham um só contador.</translation>
    </message>
    <message>
        <source>Make ThunkOperation move-only</source>
        <translation>Tornar ThunkOperation apenas movível</translation>
    </message>
    <message>
        <source>After patch H its move may throw, so a growing vector tries to copy it, and its base holds unique_ptrs.</source>
        <translation>Depois do patch H, sua movimentação pode lançar exceção, então um vetor que cresce tenta copiá-lo, e sua classe base contém unique_ptrs.</translation>
    </message>
    <message>
        <source>Empty the local-execution transition</source>
        <translation>Esvaziar a transição de execução local</translation>
    </message>
    <message>
        <source>The transition&apos;s setting of modify_execution_info is reported to fail with Bazel 7.1. It matters only to remote builds.</source>
        <translation>Há relatos de que a definição de modify_execution_info pela transição falha com o Bazel 7.1. Ela só importa para compilações remotas.</translation>
    </message>
    <message>
        <source>Package the wheel without the hermetic repositories</source>
        <translation>Empacotar o wheel sem os repositórios herméticos</translation>
    </message>
    <message>
        <source>The packager copies CUDA, NumPy and Python headers from repositories that are now stubs, and the stubs&apos; CUDA version, 0.0.0, reaches setup.py without quotes.</source>
        <translation>O empacotador copia cabeçalhos do CUDA, do NumPy e do Python de repositórios que agora são stubs, e a versão do CUDA dos stubs, 0.0.0, chega ao setup.py sem aspas.</translation>
    </message>
    <message>
        <source>Accept an unknown CUDA version</source>
        <translation>Aceitar uma versão desconhecida do CUDA</translation>
    </message>
    <message>
        <source>The script that fills in setup.py knows only CUDA 12 and 13, and the stubs report 0.0.0.</source>
        <translation>O script que preenche o setup.py só conhece o CUDA 12 e o 13, e os stubs informam 0.0.0.</translation>
    </message>
    <message>
        <source>Use the native new_local_repository</source>
        <translation>Usar o new_local_repository nativo</translation>
    </message>
    <message>
        <source>rules_ml_toolchain loads the rule from a file that first came with Bazel 7.2.</source>
        <translation>O rules_ml_toolchain carrega a regra de um arquivo que só surgiu no Bazel 7.2.</translation>
    </message>
    <message>
        <source>rules_ml_toolchain at d8cb9c2, which 2.21.0 pins</source>
        <translation>rules_ml_toolchain em d8cb9c2, que o 2.21.0 fixa</translation>
    </message>
    <message>
        <source>Export the pybind11 helpers&apos; symbols</source>
        <translation>Exportar os símbolos das funções auxiliares do pybind11</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s Python extensions call these helpers across shared libraries, which fails if the symbols are hidden.</source>
        <translation>As extensões Python do TensorFlow chamam essas funções auxiliares entre bibliotecas compartilhadas, o que falha se os símbolos estão ocultos.</translation>
    </message>
    <message>
        <source>pybind11_bazel 2.13.6, pybind11_abseil at 13d4f99 and pybind11_protobuf at f02a2b7, which 2.21.0&apos;s XLA pins</source>
        <translation>pybind11_bazel 2.13.6, pybind11_abseil em 13d4f99 e pybind11_protobuf em f02a2b7, que o XLA do 2.21.0 fixa</translation>
    </message>
    <message>
        <source>Make static_assert(false) depend on the type</source>
        <translation>Fazer static_assert(false) depender do tipo</translation>
    </message>
    <message>
        <source>GCC before 13 fails such an assertion even in a branch that is never instantiated.</source>
        <translation>No GCC anterior ao 13, essa asserção falha mesmo em um ramo que nunca é instanciado.</translation>
    </message>
    <message>
        <source>Take the version from GIT_TAG_OVERRIDE</source>
        <translation>Obter a versão de GIT_TAG_OVERRIDE</translation>
    </message>
    <message>
        <source>With the tag given, the version no longer depends on the checkout&apos;s branch or on what git can describe.</source>
        <translation>Com a tag informada, a versão deixa de depender do branch do checkout ou do que o git consegue descrever.</translation>
    </message>
    <message>
        <source>Name the adaptor in expand_integer_power.cc</source>
        <translation>Indicar o adaptador em expand_integer_power.cc</translation>
    </message>
    <message>
        <source>GCC 8 is reported to find the bare braced list ambiguous.</source>
        <translation>Há relatos de que o GCC 8 considera ambígua a lista entre chaves sem tipo.</translation>
    </message>
    <message>
        <source>Tensors: constants and variables</source>
        <translation>Tensores: constantes e variáveis</translation>
    </message>
    <message>
        <source>Tensors: add, subtract and multiply</source>
        <translation>Tensores: soma, subtração e multiplicação</translation>
    </message>
    <message>
        <source>Tensors: 500×500 matmul</source>
        <translation>Tensores: matmul 500×500</translation>
    </message>
    <message>
        <source>Tensors: sum, mean, maximum and minimum</source>
        <translation>Tensores: soma, média, máximo e mínimo</translation>
    </message>
    <message>
        <source>Tensors: broadcast and reshape</source>
        <translation>Tensores: broadcast e reshape</translation>
    </message>
    <message>
        <source>Tensors: indexing and slicing</source>
        <translation>Tensores: indexação e fatiamento</translation>
    </message>
    <message>
        <source>Tensors: casts</source>
        <translation>Tensores: conversões de tipo</translation>
    </message>
    <message>
        <source>Tensors: boolean mask</source>
        <translation>Tensores: máscara booleana</translation>
    </message>
    <message>
        <source>Gradients: first derivative</source>
        <translation>Gradientes: primeira derivada</translation>
    </message>
    <message>
        <source>Gradients: second derivative</source>
        <translation>Gradientes: segunda derivada</translation>
    </message>
    <message>
        <source>Gradients: two variables</source>
        <translation>Gradientes: duas variáveis</translation>
    </message>
    <message>
        <source>Gradients: softmax cross-entropy</source>
        <translation>Gradientes: entropia cruzada com softmax</translation>
    </message>
    <message>
        <source>Keras: sequential model</source>
        <translation>Keras: modelo sequencial</translation>
    </message>
    <message>
        <source>Keras: functional model with dropout</source>
        <translation>Keras: modelo funcional com dropout</translation>
    </message>
    <message>
        <source>Keras: convolution and pooling</source>
        <translation>Keras: convolução e pooling</translation>
    </message>
    <message>
        <source>Keras: LSTM</source>
        <translation>Keras: LSTM</translation>
    </message>
    <message>
        <source>Keras: batch normalisation</source>
        <translation>Keras: normalização em lote</translation>
    </message>
    <message>
        <source>tf.data: tensor slices</source>
        <translation>tf.data: fatias de tensores</translation>
    </message>
    <message>
        <source>tf.data: filter, map, shuffle and batch</source>
        <translation>tf.data: filter, map, shuffle e batch</translation>
    </message>
    <message>
        <source>tf.data: zip</source>
        <translation>tf.data: zip</translation>
    </message>
    <message>
        <source>tf.data: prefetch</source>
        <translation>tf.data: prefetch</translation>
    </message>
    <message>
        <source>Mathematics: FFT</source>
        <translation>Matemática: FFT</translation>
    </message>
    <message>
        <source>Mathematics: SVD and eigenvalues</source>
        <translation>Matemática: SVD e autovalores</translation>
    </message>
    <message>
        <source>Mathematics: sparse tensors</source>
        <translation>Matemática: tensores esparsos</translation>
    </message>
    <message>
        <source>Mathematics: activation functions</source>
        <translation>Matemática: funções de ativação</translation>
    </message>
    <message>
        <source>Mathematics: einsum and tensordot</source>
        <translation>Matemática: einsum e tensordot</translation>
    </message>
    <message>
        <source>Saving: SavedModel</source>
        <translation>Salvamento: SavedModel</translation>
    </message>
    <message>
        <source>Saving: H5 file</source>
        <translation>Salvamento: arquivo H5</translation>
    </message>
    <message>
        <source>Saving: TFLite conversion</source>
        <translation>Salvamento: conversão para TFLite</translation>
    </message>
    <message>
        <source>Stress: 5000×5000 matmul</source>
        <translation>Estresse: matmul 5000×5000</translation>
    </message>
    <message>
        <source>Stress: convergence over 20 epochs</source>
        <translation>Estresse: convergência em 20 épocas</translation>
    </message>
    <message>
        <source>Stress: random numbers</source>
        <translation>Estresse: números aleatórios</translation>
    </message>
    <message>
        <source>Other: strings</source>
        <translation>Outros: strings</translation>
    </message>
    <message>
        <source>Other: hash table</source>
        <translation>Outros: tabela hash</translation>
    </message>
    <message>
        <source>Other: tf.function</source>
        <translation>Outros: tf.function</translation>
    </message>
    <message>
        <source>Other: ragged tensors</source>
        <translation>Outros: tensores irregulares</translation>
    </message>
    <message>
        <source>This TensorFlow cannot be imported with NumPy 2.6 or newer.</source>
        <translation>Este TensorFlow não pode ser importado com o NumPy 2.6 ou mais recente.</translation>
    </message>
    <message>
        <source>pip installs the newest NumPy, because TensorFlow&apos;s package sets no upper limit.</source>
        <translation>O pip instala o NumPy mais recente, porque o pacote do TensorFlow não define um limite superior.</translation>
    </message>
    <message>
        <source>With the Python that failed, run: python -m pip install &quot;numpy&lt;2.6&quot;</source>
        <translation>Com o Python que falhou, execute: python -m pip install &quot;numpy&lt;2.6&quot;</translation>
    </message>
    <message>
        <source>GPU code went to the host compiler instead of nvcc</source>
        <translation>Código de GPU foi para o compilador do host, e não para o nvcc</translation>
    </message>
    <message>
        <source>The host compiler was given GPU code, with options that are meant for nvcc.</source>
        <translation>O compilador do host recebeu código de GPU, com opções destinadas ao nvcc.</translation>
    </message>
    <message>
        <source>Bazel is not using the CUDA toolchain&apos;s wrapper, which calls nvcc. Neither the GPU nor its capability is at fault.</source>
        <translation>O Bazel não está usando o intermediário da cadeia de ferramentas CUDA, que chama o nvcc. A culpa não é da GPU nem da sua capacidade.</translation>
    </message>
    <message>
        <source>Select nvcc: --config=cuda_nvcc over clang, or --repo_env=CUDA_NVCC=1 over gcc. With --config=clang_local, also pass --crosstool_top=@local_config_cuda//crosstool:toolchain.</source>
        <translation>Selecione o nvcc: --config=cuda_nvcc sobre o clang, ou --repo_env=CUDA_NVCC=1 sobre o gcc. Com --config=clang_local, passe também --crosstool_top=@local_config_cuda//crosstool:toolchain.</translation>
    </message>
    <message>
        <source>Bazel&apos;s CUDA toolchain is not selected</source>
        <translation>A cadeia de ferramentas CUDA do Bazel não está selecionada</translation>
    </message>
    <message>
        <source>clang was not told where the CUDA is that Bazel downloaded.</source>
        <translation>O clang não foi informado de onde está o CUDA que o Bazel baixou.</translation>
    </message>
    <message>
        <source>Bazel ran it through its plain C++ toolchain. From TensorFlow 2.21, --config=clang_local alone selects that one. No CUDA needs to be installed.</source>
        <translation>O Bazel o executou pela sua cadeia de ferramentas C++ comum. A partir do TensorFlow 2.21, --config=clang_local sozinho seleciona essa. Não é preciso instalar o CUDA.</translation>
    </message>
    <message>
        <source>Add --crosstool_top=@local_config_cuda//crosstool:toolchain, or drop --config=clang_local and let Bazel download clang.</source>
        <translation>Acrescente --crosstool_top=@local_config_cuda//crosstool:toolchain, ou retire --config=clang_local e deixe o Bazel baixar o clang.</translation>
    </message>
    <message>
        <source>This cuDNN {probably} holds no code for the GPU.</source>
        <translation>Este cuDNN {probably} não tem código para a GPU.</translation>
    </message>
    <message>
        <source>cuDNN 9.11 dropped the cards below compute capability 7.5, such as the V100, the P100 and the GTX 10 series.</source>
        <translation>O cuDNN 9.11 abandonou as placas abaixo da capacidade de computação 7.5, como a V100, a P100 e a série GTX 10.</translation>
    </message>
    <message>
        <source>For such a card, build with cuDNN 9.10.2 or older, and install that: pip install &quot;nvidia-cudnn-cu12&lt;9.11&quot;.</source>
        <translation>Para uma placa dessas, compile com o cuDNN 9.10.2 ou anterior, e instale-o: pip install &quot;nvidia-cudnn-cu12&lt;9.11&quot;.</translation>
    </message>
    <message>
        <source>This TensorFlow can download CUDA {toolkit}, but cannot build with it.</source>
        <translation>Este TensorFlow consegue baixar o CUDA {toolkit}, mas não consegue compilar com ele.</translation>
    </message>
    <message>
        <source>Its build rules know no PTX version for that toolkit.[[ The newest that they know is {newest}.]]</source>
        <translation>As suas regras de compilação não conhecem nenhuma versão de PTX para esse toolkit.[[ O mais novo que conhecem é o {newest}.]]</translation>
    </message>
    <message>
        <source>Choose an older toolkit[[, {newest} at most]], or build a newer TensorFlow.</source>
        <translation>Escolha um toolkit mais antigo[[, no máximo o {newest}]], ou compile um TensorFlow mais novo.</translation>
    </message>
    <message>
        <source>TensorFlow does not know this clang</source>
        <translation>O TensorFlow não conhece este clang</translation>
    </message>
    <message>
        <source>This TensorFlow&apos;s build rules refuse clang {clang}, even as nvcc&apos;s host compiler.</source>
        <translation>As regras de compilação deste TensorFlow recusam o clang {clang}, mesmo como compilador de host do nvcc.</translation>
    </message>
    <message>
        <source>They know no PTX version for it.[[ The newest that they know is clang {newest}.]]</source>
        <translation>Elas não conhecem nenhuma versão de PTX para ele.[[ O mais novo que conhecem é o clang {newest}.]]</translation>
    </message>
    <message>
        <source>Use an older clang, or drop --config=clang_local and let Bazel download its own.</source>
        <translation>Use um clang mais antigo, ou retire --config=clang_local e deixe o Bazel baixar o seu próprio.</translation>
    </message>
    <message>
        <source>The CUTLASS library in this TensorFlow does not compile with this clang.</source>
        <translation>A biblioteca CUTLASS deste TensorFlow não compila com este clang.</translation>
    </message>
    <message>
        <source>It misspells set_slice_3x3 in code that is never used, which clang notices from version 19 on.</source>
        <translation>Ela escreve errado set_slice_3x3 em código que nunca é usado, o que o clang percebe a partir da versão 19.</translation>
    </message>
    <message>
        <source>Compile GPU code with nvcc or with clang 18, or build TensorFlow 2.20 or newer.</source>
        <translation>Compile o código de GPU com o nvcc ou com o clang 18, ou compile o TensorFlow 2.20 ou mais novo.</translation>
    </message>
    <message>
        <source>TensorFlow 2.19 does not compile with gcc.</source>
        <translation>O TensorFlow 2.19 não compila com o gcc.</translation>
    </message>
    <message>
        <source>A constructor in its default_quant_params.cc is ambiguous, which clang 18 lets pass.</source>
        <translation>Um construtor no seu default_quant_params.cc é ambíguo, o que o clang 18 deixa passar.</translation>
    </message>
    <message>
        <source>Use clang 18, with --config=cuda_nvcc in a GPU build, or build TensorFlow 2.20 or newer.</source>
        <translation>Use o clang 18, com --config=cuda_nvcc em uma compilação para GPU, ou compile o TensorFlow 2.20 ou mais novo.</translation>
    </message>
    <message>
        <source>The compiler does not know {option}, which XNNPACK uses for some of TensorFlow Lite&apos;s kernels.</source>
        <translation>O compilador não conhece {option}, que o XNNPACK usa em alguns kernels do TensorFlow Lite.</translation>
    </message>
    <message>
        <source>AVX512-FP16 needs gcc 12, and AVX-VNNI-INT8 needs gcc 13 or clang 16.</source>
        <translation>O AVX512-FP16 precisa do gcc 12, e o AVX-VNNI-INT8 precisa do gcc 13 ou do clang 16.</translation>
    </message>
    <message>
        <source>Leave those kernels out with --define=xnn_enable_{set}=false, or use a newer compiler.</source>
        <translation>Deixe esses kernels de fora com --define=xnn_enable_{set}=false, ou use um compilador mais novo.</translation>
    </message>
    <message>
        <source>clang cannot find the linker lld.</source>
        <translation>O clang não encontra o ligador lld.</translation>
    </message>
    <message>
        <source>It comes in a package of its own. TensorFlow asks for it whenever clang compiles the GPU code.</source>
        <translation>Ele vem em um pacote próprio. O TensorFlow o exige sempre que o clang compila o código de GPU.</translation>
    </message>
    <message>
        <source>Install lld[[ ({install} lld)]], in conda with: conda install -c conda-forge lld</source>
        <translation>Instale o lld[[ ({install} lld)]]; no conda, com: conda install -c conda-forge lld</translation>
    </message>
    <message>
        <source>The action that packs the wheel runs patchelf, which it cannot find.</source>
        <translation>A ação que empacota o wheel executa o patchelf, e não o encontra.</translation>
    </message>
    <message>
        <source>It is not installed, or not in /usr/bin: in some releases that action gets no PATH.</source>
        <translation>Ele não está instalado, ou não está em /usr/bin: em algumas versões essa ação não recebe PATH.</translation>
    </message>
    <message>
        <source>Install the system package[[ ({install} patchelf)]], which puts it in /usr/bin. Nothing needs to be compiled again.</source>
        <translation>Instale o pacote do sistema[[ ({install} patchelf)]], que o coloca em /usr/bin. Nada precisa ser compilado de novo.</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers clash with glibc&apos;s</source>
        <translation>Os cabeçalhos do CUDA conflitam com os da glibc</translation>
    </message>
    <message>
        <source>This glibc and this CUDA toolkit declare {function} differently.</source>
        <translation>Esta glibc e este toolkit CUDA declaram {function} de formas diferentes.</translation>
    </message>
    <message>
        <source>glibc 2.41 added sinpi and cospi, which breaks CUDA 12, and 2.42 added rsqrt, which breaks CUDA 13.0 and 13.1 too.</source>
        <translation>A glibc 2.41 acrescentou sinpi e cospi, o que quebra o CUDA 12, e a 2.42 acrescentou rsqrt, o que quebra também o CUDA 13.0 e o 13.1.</translation>
    </message>
    <message>
        <source>Compile against an older glibc: conda-forge&apos;s compilers bring one (compiler_from = &quot;conda&quot;), and so does the clang that TensorFlow downloads from 2.20 on. Another installed gcc does not help.</source>
        <translation>Compile com uma glibc mais antiga: os compiladores do conda-forge trazem uma (compiler_from = &quot;conda&quot;), assim como o clang que o TensorFlow baixa a partir da 2.20. Outro gcc instalado não ajuda.</translation>
    </message>
    <message>
        <source>The linker is missing</source>
        <translation>Falta o ligador</translation>
    </message>
    <message>
        <source>The compiler cannot find {linker|the linker} to link {target|the program} with.</source>
        <translation>O compilador não encontra {linker|o ligador} para ligar {target|o programa}.</translation>
    </message>
    <message>
        <source>The option -fuse-ld names a linker that is not installed, or not on the PATH that the build&apos;s actions get. gcc calls any of them &quot;ld&quot;.</source>
        <translation>A opção -fuse-ld indica um ligador que não está instalado, ou não está no PATH que as ações da compilação recebem. O gcc chama qualquer um deles de &quot;ld&quot;.</translation>
    </message>
    <message>
        <source>Install {linker|that linker}[[ ({install} …)]], or remove the -fuse-ld option. gold and bfd come with binutils; lld and mold are packages of their own.</source>
        <translation>Instale {linker|esse ligador}[[ ({install} …)]], ou remova a opção -fuse-ld. O gold e o bfd vêm com o binutils; o lld e o mold são pacotes próprios.</translation>
    </message>
    <message>
        <source>A macro&apos;s value has quotes in it</source>
        <translation>O valor de uma macro contém aspas</translation>
    </message>
    <message>
        <source>The value that a -D option gives to {macro|a macro} reached the compiler with its single quotes.</source>
        <translation>O valor que uma opção -D dá a {macro|uma macro} chegou ao compilador com as suas aspas simples.</translation>
    </message>
    <message>
        <source>A shell takes such quotes off, but Bazel passes on the value of --copt exactly as it gets it.</source>
        <translation>Um shell retira essas aspas, mas o Bazel repassa o valor de --copt exatamente como o recebe.</translation>
    </message>
    <message>
        <source>Remove the single quotes from that -D option.</source>
        <translation>Remova as aspas simples dessa opção -D.</translation>
    </message>
    <message>
        <source>Its build rules know no PTX version for a CUDA after 13.0, and stop at once.</source>
        <translation>As suas regras de compilação não conhecem nenhuma versão de PTX para um CUDA posterior ao 13.0, e param de imediato.</translation>
    </message>
    <message>
        <source>The last action of the build runs patchelf.</source>
        <translation>A última ação da compilação executa o patchelf.</translation>
    </message>
    <message>
        <source>XLA&apos;s build runs xxd to embed its descriptions of GPUs.</source>
        <translation>A compilação do XLA executa o xxd para embutir as suas descrições de GPUs.</translation>
    </message>
    <message>
        <source>the real file in TensorFlow of August 2025, to which it was applied, and llm-pt-ibm/tensorflow, a patched fork of 2.21.0, with which it was compared</source>
        <translation>o arquivo real no TensorFlow de agosto de 2025, ao qual foi aplicado, e llm-pt-ibm/tensorflow, um fork corrigido da 2.21.0, com o qual foi comparado</translation>
    </message>
    <message>
        <source>a revision of the real file, with which it was compared, and llm-pt-ibm/tensorflow, a patched fork of 2.21.0, which makes the same change</source>
        <translation>uma revisão do arquivo real, com a qual foi comparado, e llm-pt-ibm/tensorflow, um fork corrigido da 2.21.0, que faz a mesma alteração</translation>
    </message>
    <message>
        <source>the real file in TensorFlow of August 2025, to which it was applied</source>
        <translation>o arquivo real no TensorFlow de agosto de 2025, ao qual foi aplicado</translation>
    </message>
    <message>
        <source>the real files in TensorFlow of August 2025, to which it was applied, and llm-pt-ibm/tensorflow, a patched fork of 2.21.0, which makes the same change</source>
        <translation>os arquivos reais no TensorFlow de agosto de 2025, aos quais foi aplicado, e llm-pt-ibm/tensorflow, um fork corrigido da 2.21.0, que faz a mesma alteração</translation>
    </message>
    <message>
        <source>Get your company&apos;s certificate as a PEM file, set SSL_CERT_FILE to its path, and start the app again: it passes that on to pip, conda, git and Bazel. Outside the app, add the certificate to the system&apos;s store, and point PIP_CERT and MAMBA_SSL_VERIFY at it. Without a proxy, check the clock and update ca-certificates. Do not switch verification off.</source>
        <translation>Obtenha o certificado da sua empresa como arquivo PEM, defina SSL_CERT_FILE com o caminho dele e inicie o aplicativo de novo: ele o repassa ao pip, ao conda, ao git e ao Bazel. Fora do aplicativo, adicione o certificado ao repositório do sistema e aponte PIP_CERT e MAMBA_SSL_VERIFY para ele. Sem proxy, confira o relógio e atualize o ca-certificates. Não desligue a verificação.</translation>
    </message>
    <message>
        <source>Bazel and Maven use Java&apos;s own list of authorities. For a build in this app, set SSL_CERT_FILE to the proxy&apos;s certificate and start the app again, which passes it on to Bazel. Otherwise import it into a key store with keytool, and name it in ~/.bazelrc: startup --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts</source>
        <translation>O Bazel e o Maven usam a lista de autoridades do próprio Java. Para uma compilação neste aplicativo, defina SSL_CERT_FILE com o certificado do proxy e inicie o aplicativo de novo, que o repassa ao Bazel. Caso contrário, importe-o em um repositório de chaves com o keytool e indique-o em ~/.bazelrc: startup --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts</translation>
    </message>
    <message>
        <source>The wrong CMake version</source>
        <translation>A versão errada do CMake</translation>
    </message>
    <message>
        <source>A known fault in TensorFlow Lite&apos;s CMake build</source>
        <translation>Um defeito conhecido na compilação do TensorFlow Lite com CMake</translation>
    </message>
    <message>
        <source>The build cannot find a file or target</source>
        <translation>A compilação não encontra um arquivo ou alvo</translation>
    </message>
    <message>
        <source>This is CMake {found}, and the source needs {wanted} or newer.</source>
        <translation>Este é o CMake {found}, e o código-fonte precisa do {wanted} ou mais novo.</translation>
    </message>
    <message>
        <source>Install a newer one. &quot;python -m pip install cmake&quot; needs no administrator.</source>
        <translation>Instale um mais novo. &quot;python -m pip install cmake&quot; não precisa de administrador.</translation>
    </message>
    <message>
        <source>CMake 4 refuses a dependency that was written for a much older CMake.</source>
        <translation>O CMake 4 recusa uma dependência que foi escrita para um CMake bem mais antigo.</translation>
    </message>
    <message>
        <source>Run &quot;export CMAKE_POLICY_VERSION_MINIMUM=3.5&quot;, and configure again. As a variable, it reaches the CMake runs inside the build too.</source>
        <translation>Execute &quot;export CMAKE_POLICY_VERSION_MINIMUM=3.5&quot; e configure de novo. Como variável, isso chega também às execuções do CMake dentro da compilação.</translation>
    </message>
    <message>
        <source>There is no CMake project in {folder}.</source>
        <translation>Não há projeto do CMake em {folder}.</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s C library is in tensorflow/lite/c. If your source has no such folder, take an earlier release.</source>
        <translation>A biblioteca C do TensorFlow Lite fica em tensorflow/lite/c. Se o seu código-fonte não tem essa pasta, use uma versão anterior.</translation>
    </message>
    <message>
        <source>The source pins a dependency at {commit}, which its repository does not have.</source>
        <translation>O código-fonte fixa uma dependência em {commit}, que o repositório dela não tem.</translation>
    </message>
    <message>
        <source>The pin is a mistake, or a mirror is out of date.</source>
        <translation>O commit fixado é um engano, ou um espelho está desatualizado.</translation>
    </message>
    <message>
        <source>Look up the same dependency&apos;s commit in tensorflow/workspace2.bzl, and give CMake that one with -DOVERRIDABLE_FETCH_CONTENT_xnnpack_GIT_TAG=COMMIT, with its name in place of xnnpack.</source>
        <translation>Procure o commit da mesma dependência em tensorflow/workspace2.bzl e passe-o ao CMake com -DOVERRIDABLE_FETCH_CONTENT_xnnpack_GIT_TAG=COMMIT, com o nome dela no lugar de xnnpack.</translation>
    </message>
    <message>
        <source>Try &quot;git ls-remote&quot; with that address on the same machine. Behind a proxy, set https_proxy. Without internet, put a clone in the offline sources, or name its folder to CMake with -DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER.</source>
        <translation>Tente &quot;git ls-remote&quot; com esse endereço na mesma máquina. Atrás de um proxy, defina https_proxy. Sem internet, ponha um clone nas fontes offline, ou indique a pasta dele ao CMake com -DFETCHCONTENT_SOURCE_DIR_NOME=PASTA.</translation>
    </message>
    <message>
        <source>CMake ignores the checkout that it is in, and tries to clone another TensorFlow.</source>
        <translation>O CMake ignora o checkout em que está e tenta clonar outro TensorFlow.</translation>
    </message>
    <message>
        <source>Give it the top folder of your checkout with -DTENSORFLOW_SOURCE_DIR=FOLDER.</source>
        <translation>Indique a pasta principal do seu checkout com -DTENSORFLOW_SOURCE_DIR=PASTA.</translation>
    </message>
    <message>
        <source>The archive of KleidiAI no longer has the hash that this release pins (tensorflow/tensorflow #108497).</source>
        <translation>O arquivo do KleidiAI não tem mais o hash que esta versão fixa (tensorflow/tensorflow #108497).</translation>
    </message>
    <message>
        <source>Clone KleidiAI at the pinned version, and name its folder with -DKLEIDIAI_SOURCE_DIR=FOLDER. Or build 2.20 or later.</source>
        <translation>Clone o KleidiAI na versão fixada e indique a pasta com -DKLEIDIAI_SOURCE_DIR=PASTA. Ou compile a 2.20 ou posterior.</translation>
    </message>
    <message>
        <source>The CMake files do not give TensorFlow&apos;s version to every file that needs it.</source>
        <translation>Os arquivos do CMake não passam a versão do TensorFlow a todos os arquivos que precisam dela.</translation>
    </message>
    <message>
        <source>Add -DTF_MAJOR_VERSION=2, and likewise TF_MINOR_VERSION, TF_PATCH_VERSION and an empty string for TF_VERSION_SUFFIX, to CMAKE_CXX_FLAGS. The cpu recipe does that by itself.</source>
        <translation>Acrescente -DTF_MAJOR_VERSION=2, e da mesma forma TF_MINOR_VERSION, TF_PATCH_VERSION e um texto vazio para TF_VERSION_SUFFIX, a CMAKE_CXX_FLAGS. A receita cpu faz isso sozinha.</translation>
    </message>
    <message>
        <source>A build for another processor needs a flatc that runs on this one.</source>
        <translation>Uma compilação para outro processador precisa de um flatc que rode neste.</translation>
    </message>
    <message>
        <source>Build tensorflow/lite/tools/cmake/native_tools/flatbuffers for this machine first, and name its build folder with -DTFLITE_HOST_TOOLS_DIR=FOLDER. The cpu recipe does that by itself.</source>
        <translation>Compile antes tensorflow/lite/tools/cmake/native_tools/flatbuffers para esta máquina e indique a pasta da compilação com -DTFLITE_HOST_TOOLS_DIR=PASTA. A receita cpu faz isso sozinha.</translation>
    </message>
    <message>
        <source>The FlatBuffers headers, or the flatc that generated this file, are not the exact version that the source pins.</source>
        <translation>Os cabeçalhos do FlatBuffers, ou o flatc que gerou este arquivo, não são da versão exata que o código-fonte fixa.</translation>
    </message>
    <message>
        <source>Use the commit in tensorflow/lite/tools/cmake/modules/flatbuffers.cmake for both, and keep any other flatc off PATH.</source>
        <translation>Use para ambos o commit de tensorflow/lite/tools/cmake/modules/flatbuffers.cmake e mantenha qualquer outro flatc fora do PATH.</translation>
    </message>
    <message>
        <source>This release cannot be configured with XNNPACK switched off.</source>
        <translation>Esta versão não pode ser configurada com o XNNPACK desligado.</translation>
    </message>
    <message>
        <source>Remove -DTFLITE_ENABLE_XNNPACK=OFF. A program of the C API uses XNNPACK only if it adds the delegate.</source>
        <translation>Remova -DTFLITE_ENABLE_XNNPACK=OFF. Um programa da API C só usa o XNNPACK se acrescentar o delegate.</translation>
    </message>
    <message>
        <source>Its install rules do not work with dependencies that CMake has downloaded.</source>
        <translation>As regras de instalação não funcionam com dependências que o CMake baixou.</translation>
    </message>
    <message>
        <source>Remove -DTFLITE_ENABLE_INSTALL=ON, and copy the library and its headers instead. The cpu recipe does that by itself.</source>
        <translation>Remova -DTFLITE_ENABLE_INSTALL=ON e copie a biblioteca e os cabeçalhos. A receita cpu faz isso sozinha.</translation>
    </message>
    <message>
        <source>From version 14, gcc makes an error of how this XNNPACK uses pointers.</source>
        <translation>A partir da versão 14, o gcc trata como erro o modo como este XNNPACK usa ponteiros.</translation>
    </message>
    <message>
        <source>Add -Wno-incompatible-pointer-types to CMAKE_C_FLAGS. The cpu recipe does that by itself.</source>
        <translation>Acrescente -Wno-incompatible-pointer-types a CMAKE_C_FLAGS. A receita cpu faz isso sozinha.</translation>
    </message>
    <message>
        <source>Ninja needs {input}, which does not exist.</source>
        <translation>O Ninja precisa de {input}, que não existe.</translation>
    </message>
    <message>
        <source>The source has changed since CMake read it, or a dependency is not the version that the source pins.</source>
        <translation>O código-fonte mudou desde que o CMake o leu, ou uma dependência não está na versão que ele fixa.</translation>
    </message>
    <message>
        <source>Run CMake again. If the file belongs to a dependency, take that dependency at its pinned commit.</source>
        <translation>Execute o CMake de novo. Se o arquivo é de uma dependência, use essa dependência no commit fixado.</translation>
    </message>
    <message>
        <source>This build has no target called {name}.</source>
        <translation>Esta compilação não tem um alvo chamado {name}.</translation>
    </message>
    <message>
        <source>See that CMake was given the right source folder. &quot;ninja -t targets&quot; lists what there is.</source>
        <translation>Confira se o CMake recebeu a pasta certa do código-fonte. &quot;ninja -t targets&quot; lista o que existe.</translation>
    </message>
    <message>
        <source>Any x86-64, even a virtual machine&apos;s plainest</source>
        <translation>Qualquer x86-64, até o mais simples de uma máquina virtual</translation>
    </message>
    <message>
        <source>Core 2 and early Atoms, without SSE4.2 or AVX</source>
        <translation>Core 2 e os primeiros Atom, sem SSE4.2 nem AVX</translation>
    </message>
    <message>
        <source>Without AVX: Nehalem, Westmere, many Celerons</source>
        <translation>Sem AVX: Nehalem, Westmere, muitos Celeron</translation>
    </message>
    <message>
        <source>With AVX: Sandy Bridge, Ivy Bridge, Bulldozer</source>
        <translation>Com AVX: Sandy Bridge, Ivy Bridge, Bulldozer</translation>
    </message>
    <message>
        <source>With AVX2: Haswell and later, Zen 1 to 3</source>
        <translation>Com AVX2: Haswell e posteriores, Zen 1 a 3</translation>
    </message>
    <message>
        <source>With AVX-512: Xeon Scalable, Zen 4 and later</source>
        <translation>Com AVX-512: Xeon Scalable, Zen 4 e posteriores</translation>
    </message>
    <message>
        <source>64-bit Arm: Raspberry Pi 3 to 5, Graviton</source>
        <translation>Arm de 64 bits: Raspberry Pi 3 a 5, Graviton</translation>
    </message>
</context>
<context>
    <name>tfb::Tr</name>
    <message>
        <source>From the log</source>
        <translation>Do log</translation>
    </message>
    <message>
        <source>From the log: %1</source>
        <translation>Do log: %1</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>O que fazer</translation>
    </message>
    <message>
        <source>A change that may cure it</source>
        <translation>Uma alteração que pode corrigir isso</translation>
    </message>
    <message>
        <source>To apply it and resume: %1</source>
        <translation>Para aplicá-la e retomar: %1</translation>
    </message>
    <message>
        <source>%1 of %2 actions</source>
        <translation>%1 de %2 ações</translation>
    </message>
    <message>
        <source>To use it: %1</source>
        <translation>Para usar: %1</translation>
    </message>
    <message>
        <source>To use it from %1: %2, then follow README.txt in that folder</source>
        <translation>Para usar em %1: %2, depois siga o README.txt dessa pasta</translation>
    </message>
    <message>
        <source>Log: %1, line %2</source>
        <translation>Log: %1, linha %2</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>Para continuar: %1</translation>
    </message>
    <message>
        <source>To watch it: %1</source>
        <translation>Para acompanhar: %1</translation>
    </message>
    <message>
        <source>Also in this log</source>
        <translation>Também neste log</translation>
    </message>
    <message>
        <source>--json lists %1 more.</source>
        <translation>--json lista mais %1.</translation>
    </message>
    <message>
        <source>Paste the log, then press Ctrl+D.</source>
        <translation>Cole o log e pressione Ctrl+D.</translation>
    </message>
    <message>
        <source>Your own rule files go in %1.</source>
        <translation>Seus próprios arquivos de regras ficam em %1.</translation>
    </message>
    <message>
        <source>List the TensorFlow versions that a source supports</source>
        <translation>Listar as versões do TensorFlow que um código-fonte aceita</translation>
    </message>
    <message>
        <source>Describe this machine, or one behind ssh</source>
        <translation>Descrever esta máquina, ou outra via ssh</translation>
    </message>
    <message>
        <source>Say whether a build can work, and what to mend</source>
        <translation>Dizer se uma compilação pode dar certo e o que corrigir</translation>
    </message>
    <message>
        <source>Show the commands, or print them as a script</source>
        <translation>Mostrar os comandos ou imprimi-los como script</translation>
    </message>
    <message>
        <source>Show which TensorFlow and CUDA go together for a GPU</source>
        <translation>Mostrar quais TensorFlow e CUDA combinam para uma GPU</translation>
    </message>
    <message>
        <source>Show every change that a build makes to the source</source>
        <translation>Mostrar tudo o que uma compilação altera no código-fonte</translation>
    </message>
    <message>
        <source>Build and verify; Ctrl+C cancels</source>
        <translation>Compilar e verificar; Ctrl+C cancela</translation>
    </message>
    <message>
        <source>Verify an existing environment or package</source>
        <translation>Verificar um ambiente ou pacote existente</translation>
    </message>
    <message>
        <source>List the runs</source>
        <translation>Listar as execuções</translation>
    </message>
    <message>
        <source>Show where a run stands</source>
        <translation>Mostrar a situação de uma execução</translation>
    </message>
    <message>
        <source>Watch a run&apos;s log; Ctrl+C leaves it running</source>
        <translation>Acompanhar o log de uma execução; Ctrl+C não a interrompe</translation>
    </message>
    <message>
        <source>Go on; --apply makes the change that was offered</source>
        <translation>Continuar; --apply faz a alteração oferecida</translation>
    </message>
    <message>
        <source>Stop a run and all of its processes</source>
        <translation>Parar uma execução e todos os seus processos</translation>
    </message>
    <message>
        <source>Copy a run&apos;s results here, comparing checksums</source>
        <translation>Copiar para cá os resultados de uma execução, comparando checksums</translation>
    </message>
    <message>
        <source>List the caches and workspaces, with their sizes</source>
        <translation>Listar os caches e workspaces, com seus tamanhos</translation>
    </message>
    <message>
        <source>Delete one of those</source>
        <translation>Excluir um deles</translation>
    </message>
    <message>
        <source>Say why a build failed; - reads standard input</source>
        <translation>Dizer por que uma compilação falhou; - lê a entrada padrão</translation>
    </message>
    <message>
        <source>List and check the rules that explain logs</source>
        <translation>Listar e conferir as regras que explicam os logs</translation>
    </message>
    <message>
        <source>Usage: tfbuild COMMAND [--json]</source>
        <translation>Uso: tfbuild COMMAND [--json]</translation>
    </message>
    <message>
        <source>Usage: tfbuild %1</source>
        <translation>Uso: tfbuild %1</translation>
    </message>
    <message>
        <source>%1 does not take %2.</source>
        <translation>%1 não aceita %2.</translation>
    </message>
    <message>
        <source>Too many arguments. Put a path with spaces in quotes.</source>
        <translation>Argumentos demais. Coloque entre aspas um caminho com espaços.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>See &quot;tfbuild --help&quot;.</source>
        <translation>Consulte &quot;tfbuild --help&quot;.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indique um comando.</translation>
    </message>
    <message>
        <source>This release has no command &quot;%1&quot;.</source>
        <translation>Esta versão não tem o comando &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Downloading the source: %1%</source>
        <translation>Baixando o código-fonte: %1%</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>Ref: %1
Configs: %2
Range in the README: %3
Suggested: %4
Refs that have configs: %5</source>
        <translation>Ref: %1
Configs: %2
Faixa no README: %3
Sugerida: %4
Refs que têm configs: %5</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>TensorFlow (rows) and CUDA (columns) for %1</source>
        <translation>TensorFlow (linhas) e CUDA (colunas) para %1</translation>
    </message>
    <message>
        <source>This build patches nothing.</source>
        <translation>Esta compilação não aplica nenhum patch.</translation>
    </message>
    <message>
        <source>The build machine has no %1. Give its path there.</source>
        <translation>A máquina de compilação não tem %1. Informe o caminho nessa máquina.</translation>
    </message>
    <message>
        <source>%1 is not a Python that can be run. Give the path of an environment&apos;s bin/python.</source>
        <translation>%1 não é um Python que possa ser executado. Informe o caminho do bin/python de um ambiente.</translation>
    </message>
    <message>
        <source>There is no folder %1. Give the one that holds the package&apos;s activate.sh.</source>
        <translation>A pasta %1 não existe. Informe a que contém o activate.sh do pacote.</translation>
    </message>
    <message>
        <source>%1 holds a colon or semicolon, which a library path cannot. Move the package.</source>
        <translation>%1 contém dois-pontos ou ponto e vírgula, o que um caminho de bibliotecas não admite. Mova o pacote.</translation>
    </message>
    <message>
        <source>Name a profile, or give --practice.</source>
        <translation>Indique um perfil ou use --practice.</translation>
    </message>
    <message>
        <source>Give a profile or --practice, not both. A profile can say practice = true.</source>
        <translation>Informe um perfil ou --practice, não os dois. Um perfil pode conter practice = true.</translation>
    </message>
    <message>
        <source>Name one thing to verify: --python PATH, or --package FOLDER</source>
        <translation>Indique uma só coisa para verificar: --python PATH ou --package FOLDER</translation>
    </message>
    <message>
        <source>--folder goes with --apply.</source>
        <translation>--folder é usado junto com --apply.</translation>
    </message>
    <message>
        <source>No runs yet. Try: tfbuild run --practice</source>
        <translation>Ainda não há execuções. Experimente: tfbuild run --practice</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Arquivo gravado: %1</translation>
    </message>
    <message>
        <source>This run has no results to fetch.</source>
        <translation>Esta execução não tem resultados para buscar.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>No caches or workspaces.</source>
        <translation>Não há caches nem workspaces.</translation>
    </message>
    <message>
        <source>To delete one: %1</source>
        <translation>Para excluir um: %1</translation>
    </message>
    <message>
        <source>Deleted %1, which freed %2.</source>
        <translation>%1 foi excluído, o que liberou %2.</translation>
    </message>
    <message>
        <source>Show this run.</source>
        <translation>Mostrar esta execução.</translation>
    </message>
    <message>
        <source>Explain this log.</source>
        <translation>Explicar este log.</translation>
    </message>
    <message>
        <source>Give this config to ssh.</source>
        <translation>Passar esta configuração ao ssh.</translation>
    </message>
    <message>
        <source>Open these answers in the wizard.</source>
        <translation>Abrir estas respostas no assistente.</translation>
    </message>
    <message>
        <source>TF Build Assistant</source>
        <translation>TF Build Assistant</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New build</source>
        <translation>&amp;Nova compilação</translation>
    </message>
    <message>
        <source>&amp;Open a profile…</source>
        <translation>&amp;Abrir um perfil…</translation>
    </message>
    <message>
        <source>&amp;Explain a log…</source>
        <translation>&amp;Explicar um log…</translation>
    </message>
    <message>
        <source>&amp;Paste a log</source>
        <translation>Co&amp;lar um log</translation>
    </message>
    <message>
        <source>&amp;Caches and workspaces…</source>
        <translation>&amp;Caches e workspaces…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>The desktop&apos;s &amp;colours</source>
        <translation>Cores do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Abrir um perfil</translation>
    </message>
    <message>
        <source>Profiles (*.toml);;All files (*)</source>
        <translation>Perfis (*.toml);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Explain a log</source>
        <translation>Explicar um log</translation>
    </message>
    <message>
        <source>That is a link. Download the log, then open the file.</source>
        <translation>Isso é um link. Baixe o log e depois abra o arquivo.</translation>
    </message>
    <message>
        <source>There is no text to explain. Copy the build&apos;s output, then paste it here.</source>
        <translation>Não há texto para explicar. Copie a saída da compilação e cole-a aqui.</translation>
    </message>
    <message>
        <source>probably</source>
        <translation>provavelmente</translation>
    </message>
    <message>
        <source>%1 (probably)</source>
        <translation>%1 (provavelmente)</translation>
    </message>
    <message>
        <source>That is probably the cause, but the log does not prove it.</source>
        <translation>Essa é provavelmente a causa, mas o log não a comprova.</translation>
    </message>
    <message>
        <source>Patch %1 of the power9 recipe cures this in TensorFlow 2.21: %2.</source>
        <translation>O patch %1 da receita power9 corrige isso no TensorFlow 2.21: %2.</translation>
    </message>
    <message>
        <source>Unrecognised error</source>
        <translation>Erro não reconhecido</translation>
    </message>
    <message>
        <source>This log ends in success</source>
        <translation>Este log termina com sucesso</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>Nenhuma falha encontrada</translation>
    </message>
    <message>
        <source>This failure is unrecognised, so no cause is named. The first real error is on line %1.</source>
        <translation>Esta falha não foi reconhecida, por isso nenhuma causa é indicada. O primeiro erro real está na linha %1.</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>O log está vazio.</translation>
    </message>
    <message>
        <source>A tool reports success, and no error follows.</source>
        <translation>Uma ferramenta informa sucesso, e nenhum erro vem depois.</translation>
    </message>
    <message>
        <source>No line reports a failure, and none reports that a build succeeded.</source>
        <translation>Nenhuma linha informa uma falha, nem que uma compilação deu certo.</translation>
    </message>
    <message>
        <source>The errors before that did not stop it.</source>
        <translation>Os erros anteriores não a interromperam.</translation>
    </message>
    <message>
        <source>About line %1: %2</source>
        <translation>Sobre a linha %1: %2</translation>
    </message>
    <message>
        <source>Read the log from that line on, and search the project&apos;s issues for its words.</source>
        <translation>Leia o log a partir dessa linha e procure o texto dela nas issues do projeto.</translation>
    </message>
    <message>
        <source>If the build did fail, the log may be cut short or lack standard error. Capture all of it: COMMAND 2&gt;&amp;1 | tee build.log</source>
        <translation>Se a compilação de fato falhou, o log pode estar cortado ou sem a saída de erro padrão. Capture tudo: COMMAND 2&gt;&amp;1 | tee build.log</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>STOP</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Earlier error</source>
        <translation>Erro anterior</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensivo</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 vezes)</translation>
    </message>
    <message>
        <source>The pattern %1 is not valid: %2</source>
        <translation>O padrão %1 não é válido: %2</translation>
    </message>
    <message>
        <source>%1: This rule and those after it are past the limit of %2. Remove some.</source>
        <translation>%1: Esta regra e as seguintes ultrapassam o limite de %2. Remova algumas.</translation>
    </message>
    <message>
        <source>No pattern yields {%1}. Name a group so: (?P&lt;%1&gt;…)</source>
        <translation>Nenhum padrão produz {%1}. Nomeie um grupo assim: (?P&lt;%1&gt;…)</translation>
    </message>
    <message>
        <source>The pattern %1 matches an empty line. Make it say more.</source>
        <translation>O padrão %1 corresponde a uma linha vazia. Torne-o mais específico.</translation>
    </message>
    <message>
        <source>No pattern of this rule matches its example: %1</source>
        <translation>Nenhum padrão desta regra corresponde ao exemplo dela: %1</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>%1 is empty. Fill it in or leave it out.</source>
        <translation>%1 está vazio. Preencha-o ou omita-o.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 não pode ser &quot;%2&quot;. Use um destes: %3.</translation>
    </message>
    <message>
        <source>rank must be 1, 2 or 3.</source>
        <translation>rank deve ser 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 deve ser true ou false.</translation>
    </message>
    <message>
        <source>unknown key %1. The keys are: %2.</source>
        <translation>chave desconhecida %1. As chaves são: %2.</translation>
    </message>
    <message>
        <source>A rule starts with a line that reads [[rule]].</source>
        <translation>Uma regra começa com uma linha com o texto [[rule]].</translation>
    </message>
    <message>
        <source>A rule needs an id, a pattern and an example.</source>
        <translation>Uma regra precisa de um id, um pattern e um example.</translation>
    </message>
    <message>
        <source>A rule has a cause if, and only if, its role is &quot;cause&quot;.</source>
        <translation>Uma regra tem cause se, e somente se, seu role for &quot;cause&quot;.</translation>
    </message>
    <message>
        <source>%1: This is not valid TOML (%2). Put patterns in single quotes.</source>
        <translation>%1: Isto não é TOML válido (%2). Coloque os padrões entre aspas simples.</translation>
    </message>
    <message>
        <source>%1:1: It was written for a newer release. Update TF Build Assistant.</source>
        <translation>%1:1: O arquivo foi escrito para uma versão mais recente. Atualize o TF Build Assistant.</translation>
    </message>
    <message>
        <source>%1 Seen: %2</source>
        <translation>%1 Observado: %2</translation>
    </message>
    <message>
        <source>Not reached.</source>
        <translation>Não alcançado.</translation>
    </message>
    <message>
        <source>%1, part %2 of %3: %4</source>
        <translation>%1, parte %2 de %3: %4</translation>
    </message>
    <message>
        <source>no node is free</source>
        <translation>nenhum nó está livre</translation>
    </message>
    <message>
        <source>other jobs are ahead of it</source>
        <translation>há outros jobs na frente</translation>
    </message>
    <message>
        <source>just submitted</source>
        <translation>recém-enviado</translation>
    </message>
    <message>
        <source>%1: Slurm job %2 waits in the queue (%3)</source>
        <translation>%1: o job %2 do Slurm aguarda na fila (%3)</translation>
    </message>
    <message>
        <source>%1: Slurm job %2 runs on %3</source>
        <translation>%1: o job %2 do Slurm está rodando em %3</translation>
    </message>
    <message>
        <source>%1: Slurm job %2 is %3</source>
        <translation>%1: o job %2 do Slurm está no estado %3</translation>
    </message>
    <message>
        <source>Cannot find the program %1. Install it.</source>
        <translation>Não foi possível encontrar o programa %1. Instale-o.</translation>
    </message>
    <message>
        <source>Cannot start %1: the system is out of processes or memory.</source>
        <translation>Não foi possível iniciar %1: o sistema está sem processos disponíveis ou sem memória.</translation>
    </message>
    <message>
        <source>A step did not start. Check that %1 has free space, then resume.</source>
        <translation>Um passo não foi iniciado. Confira se %1 tem espaço livre e depois retome.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, then resume.</source>
        <translation>Não foi possível gravar %1: %2. Libere espaço e depois retome.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another workspace folder.</source>
        <translation>Não foi possível gravar %1: %2. Escolha outra pasta para o workspace.</translation>
    </message>
    <message>
        <source>Cannot start ssh. Install the OpenSSH client.</source>
        <translation>Não foi possível iniciar o ssh. Instale o cliente OpenSSH.</translation>
    </message>
    <message>
        <source>Cannot reach %1. ssh said: %2</source>
        <translation>Não foi possível acessar %1. O ssh disse: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ssh destination. Write NAME, USER@NAME or ssh://USER@NAME:PORT, and put other options in your ssh config.</source>
        <translation>&quot;%1&quot; não é um destino ssh. Escreva NAME, USER@NAME ou ssh://USER@NAME:PORT e coloque as outras opções na sua configuração do ssh.</translation>
    </message>
    <message>
        <source>Cannot read the ssh config %1. Check the path.</source>
        <translation>Não foi possível ler a configuração do ssh %1. Confira o caminho.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so the app will not connect: another machine may be posing as it. If its administrator confirms the new key, remove the old one from known_hosts.</source>
        <translation>A chave de host de %1 mudou, por isso o aplicativo não vai se conectar: outra máquina pode estar se passando por essa. Se o administrador dela confirmar a nova chave, remova a antiga de known_hosts.</translation>
    </message>
    <message>
        <source>The host key of %1 is not confirmed. Connect again from the window or a terminal, and compare its fingerprint.</source>
        <translation>A chave de host de %1 não está confirmada. Conecte-se de novo pela janela ou por um terminal e compare a impressão digital dela.</translation>
    </message>
    <message>
        <source>%1 refused the login. Check your key or password. To be asked for a password, use the window or a terminal. ssh said: %2</source>
        <translation>%1 recusou o login. Confira sua chave ou senha. Para que a senha seja pedida, use a janela ou um terminal. O ssh disse: %2</translation>
    </message>
    <message>
        <source>%1 has no bash, which the app needs there.</source>
        <translation>%1 não tem o bash, de que o aplicativo precisa lá.</translation>
    </message>
    <message>
        <source>Your ssh config has a mistake. ssh said: %1</source>
        <translation>Sua configuração do ssh tem um erro. O ssh disse: %1</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>A pasta %1 não existe.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path.</source>
        <translation>Não foi possível ler %1: %2. Confira o caminho.</translation>
    </message>
    <message>
        <source>The result %1 has disappeared. Start the build again.</source>
        <translation>O resultado %1 desapareceu. Inicie a compilação de novo.</translation>
    </message>
    <message>
        <source>The copy of %1 has another SHA-256 than the original. Try again.</source>
        <translation>A cópia de %1 tem um SHA-256 diferente do original. Tente de novo.</translation>
    </message>
    <message>
        <source>the input</source>
        <translation>a entrada</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>In the benchmark, %1 is faster than stock TensorFlow: %2 times its throughput.</source>
        <translation>No benchmark, %1 é mais rápido que o TensorFlow oficial: %2 vezes a vazão dele.</translation>
    </message>
    <message>
        <source>In the benchmark, %1 is slower than stock TensorFlow: %2 times its throughput.</source>
        <translation>No benchmark, %1 é mais lento que o TensorFlow oficial: %2 vezes a vazão dele.</translation>
    </message>
    <message>
        <source>In the benchmark, %1 may be slower than stock TensorFlow: %2 times its throughput, which is within the spread of the repeats.</source>
        <translation>No benchmark, %1 pode ser mais lento que o TensorFlow oficial: %2 vezes a vazão dele, o que está dentro da variação entre as repetições.</translation>
    </message>
    <message>
        <source>In the benchmark, %1 is not clearly faster than stock TensorFlow: %2 times its throughput, which is within the spread of the repeats.</source>
        <translation>No benchmark, %1 não é claramente mais rápido que o TensorFlow oficial: %2 vezes a vazão dele, o que está dentro da variação entre as repetições.</translation>
    </message>
    <message>
        <source>Model: %1, in batches of %2.</source>
        <translation>Modelo: %1, em lotes de %2.</translation>
    </message>
    <message>
        <source>a generated network of four dense layers</source>
        <translation>uma rede gerada de quatro camadas densas</translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s) a side, in turn, each in a new Python process: 1 s of warm-up, then 2 s timed. Figures are the median, with the lowest and highest repeat.</source>
        <translation>
            <numerusform>%n repetição por lado, alternadamente, cada uma em um novo processo Python: 1 s de aquecimento, depois 2 s cronometrados. Os valores são a mediana, com a menor e a maior repetição.</numerusform>
            <numerusform>%n repetições por lado, alternadamente, cada uma em um novo processo Python: 1 s de aquecimento, depois 2 s cronometrados. Os valores são a mediana, com a menor e a maior repetição.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock TensorFlow had an environment without the plug-in, the same numbers of threads, and otherwise its defaults.</source>
        <translation>O TensorFlow oficial usou um ambiente sem o plug-in, os mesmos números de threads e, no mais, seus padrões.</translation>
    </message>
    <message>
        <source>The plug-in was set to BF16 and stock TensorFlow used FP32, so they differ in accuracy too.</source>
        <translation>O plug-in estava configurado para BF16 e o TensorFlow oficial usou FP32, por isso eles também diferem na precisão.</translation>
    </message>
    <message>
        <source>stock TensorFlow</source>
        <translation>TensorFlow oficial</translation>
    </message>
    <message>
        <source>Throughput, in samples a second (more is better)</source>
        <translation>Vazão, em amostras por segundo (mais é melhor)</translation>
    </message>
    <message>
        <source>Latency, in milliseconds a batch (less is better)</source>
        <translation>Latência, em milissegundos por lote (menos é melhor)</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>%1 = %2 (was %3)</source>
        <translation>%1 = %2 (era %3)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 1 MiB. Is it the right file?</source>
        <translation>%1 ultrapassa o limite de 1 MiB. É o arquivo certo?</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>%1 não é texto UTF-8. Salve-o como UTF-8 e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists and has room.</source>
        <translation>Não foi possível gravar %1: %2. Confira se a pasta existe e tem espaço.</translation>
    </message>
    <message>
        <source>This build lacks its resource %1. Build the app again.</source>
        <translation>Falta o recurso %1 nesta compilação. Compile o aplicativo de novo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should look like %2.</source>
        <translation>&quot;%1&quot; deve ter a forma %2.</translation>
    </message>
    <message>
        <source>&quot;text in quotes&quot;</source>
        <translation>&quot;texto entre aspas&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a number, such as 16.</source>
        <translation>&quot;%1&quot; deve ser um número, como 16.</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON (%2).</source>
        <translation>a linha %1 não é JSON válido (%2).</translation>
    </message>
    <message>
        <source>it should hold one JSON object.</source>
        <translation>ele deve conter um único objeto JSON.</translation>
    </message>
    <message>
        <source>Facts file %1: %2 &quot;tfbuild probe --json&quot; prints a valid one.</source>
        <translation>Arquivo de fatos %1: %2 &quot;tfbuild probe --json&quot; imprime um válido.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilação</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificação</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3. Leave it out for the default.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3. Omita-o para usar o padrão.</translation>
    </message>
    <message>
        <source>%1 must be a list, such as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>%1 deve ser uma lista, como [&quot;um&quot;, &quot;dois&quot;].</translation>
    </message>
    <message>
        <source>unknown key %1. Write %2 below a [%3] line.</source>
        <translation>chave desconhecida %1. Escreva %2 abaixo de uma linha [%3].</translation>
    </message>
    <message>
        <source>unknown key %1. Write %2 above the first [table] line.</source>
        <translation>chave desconhecida %1. Escreva %2 acima da primeira linha [table].</translation>
    </message>
    <message>
        <source>line %1 is not valid TOML (%2). Each line should read: key = &quot;value&quot;</source>
        <translation>a linha %1 não é TOML válido (%2). Cada linha deve ter a forma: chave = &quot;valor&quot;</translation>
    </message>
    <message>
        <source>it was saved by a newer release. Update TF Build Assistant.</source>
        <translation>ele foi salvo por uma versão mais recente. Atualize o TF Build Assistant.</translation>
    </message>
    <message>
        <source>the key %1 is missing. A profile starts with:
%2</source>
        <translation>falta a chave %1. Um perfil começa com:
%2</translation>
    </message>
    <message>
        <source>Profile %1: %2</source>
        <translation>Perfil %1: %2</translation>
    </message>
    <message>
        <source>%1 was edited after this change was offered. Resume the run as it is.</source>
        <translation>%1 foi editado depois que esta alteração foi oferecida. Retome a execução como está.</translation>
    </message>
    <message>
        <source>The change to %1 is damaged. Edit the run&apos;s profile yourself.</source>
        <translation>A alteração em %1 está danificada. Edite você mesmo o perfil da execução.</translation>
    </message>
    <message>
        <source>%1 holds a line break or control character. Remove it.</source>
        <translation>%1 contém uma quebra de linha ou um caractere de controle. Remova esse caractere.</translation>
    </message>
    <message>
        <source>%1 holds a password or token, which would end up in scripts and reports. Clone a private repository yourself and name its folder. For a remote cache, use token_file under [cache].</source>
        <translation>%1 contém uma senha ou um token, que acabaria em scripts e relatórios. Clone você mesmo o repositório privado e indique a pasta dele. Para um cache remoto, use token_file em [cache].</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>NVIDIA device %1</source>
        <translation>Dispositivo NVIDIA %1</translation>
    </message>
    <message>
        <source>Java for Bazel</source>
        <translation>Java para o Bazel</translation>
    </message>
    <message>
        <source>Building Bazel needs JDK %1.</source>
        <translation>Compilar o Bazel exige o JDK %1.</translation>
    </message>
    <message>
        <source>JDK %1.</source>
        <translation>JDK %1.</translation>
    </message>
    <message>
        <source>No JDK was found.</source>
        <translation>Nenhum JDK foi encontrado.</translation>
    </message>
    <message>
        <source>This machine has JDK %1.</source>
        <translation>Esta máquina tem o JDK %1.</translation>
    </message>
    <message>
        <source>Install it. Without an administrator, install openjdk=%1 from conda-forge, and set JAVA_HOME to that environment&apos;s lib/jvm.</source>
        <translation>Instale-o. Sem um administrador, instale openjdk=%1 do conda-forge e defina JAVA_HOME como o lib/jvm desse ambiente.</translation>
    </message>
    <message>
        <source>Tools for Bazel</source>
        <translation>Ferramentas para o Bazel</translation>
    </message>
    <message>
        <source>Get Bazel&apos;s source and check its SHA-256</source>
        <translation>Obter o código-fonte do Bazel e conferir o SHA-256</translation>
    </message>
    <message>
        <source>Unpack Bazel&apos;s source</source>
        <translation>Extrair o código-fonte do Bazel</translation>
    </message>
    <message>
        <source>Build Bazel from source</source>
        <translation>Compilar o Bazel a partir do código-fonte</translation>
    </message>
    <message>
        <source>Check the new Bazel</source>
        <translation>Conferir o novo Bazel</translation>
    </message>
    <message>
        <source>Bazel version</source>
        <translation>Versão do Bazel</translation>
    </message>
    <message>
        <source>What was built is not Bazel %1.</source>
        <translation>O que foi compilado não é o Bazel %1.</translation>
    </message>
    <message>
        <source>Use the -dist.zip of that release.</source>
        <translation>Use o -dist.zip dessa versão.</translation>
    </message>
    <message>
        <source>Keep Bazel for later runs</source>
        <translation>Guardar o Bazel para as próximas execuções</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>Cache remoto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cache&apos;s address.</source>
        <translation>&quot;%1&quot; não é um endereço de cache.</translation>
    </message>
    <message>
        <source>Start it with https://, http://, grpcs:// or grpc://.</source>
        <translation>Comece-o com https://, http://, grpcs:// ou grpc://.</translation>
    </message>
    <message>
        <source>Bazel speaks only gRPC to an executor, and to the cache that goes with it.</source>
        <translation>O Bazel só usa gRPC com um executor e com o cache que o acompanha.</translation>
    </message>
    <message>
        <source>Start both addresses with grpcs:// or grpc://.</source>
        <translation>Comece os dois endereços com grpcs:// ou grpc://.</translation>
    </message>
    <message>
        <source>We have not tested remote execution. The executor&apos;s machines need the same compilers, at the same paths.</source>
        <translation>Não testamos a execução remota. As máquinas do executor precisam dos mesmos compiladores, nos mesmos caminhos.</translation>
    </message>
    <message>
        <source>%1. Paths are part of what Bazel looks up, so those who share it should use the same workspace folder.</source>
        <translation>%1. Os caminhos fazem parte do que o Bazel consulta, então quem o compartilha deve usar a mesma pasta de workspace.</translation>
    </message>
    <message>
        <source>Shared cache</source>
        <translation>Cache compartilhado</translation>
    </message>
    <message>
        <source>Bazel cannot see what %1 stands for. Code made for one processor may be served to another, and crash there.</source>
        <translation>O Bazel não tem como saber o que %1 representa. O código gerado para um processador pode ser entregue a outro e falhar nele.</translation>
    </message>
    <message>
        <source>Everything was up to date.</source>
        <translation>Tudo já estava atualizado.</translation>
    </message>
    <message>
        <source>%L1 of %L2 actions came from a cache (%3%).</source>
        <translation>%L1 de %L2 ações vieram de um cache (%3%).</translation>
    </message>
    <message>
        <source>Read back what configure wrote</source>
        <translation>Reler o que o configure gravou</translation>
    </message>
    <message>
        <source>configure did not keep %1=%2.</source>
        <translation>O configure não manteve %1=%2.</translation>
    </message>
    <message>
        <source>If configure.py was edited, build the release&apos;s own. Its output in the log says what it disliked.</source>
        <translation>Se o configure.py foi editado, compile com o original da versão. A saída dele no log diz o que foi recusado.</translation>
    </message>
    <message>
        <source>Compile with Bazel</source>
        <translation>Compilar com o Bazel</translation>
    </message>
    <message>
        <source>Install the stock wheel and its CUDA libraries</source>
        <translation>Instalar o wheel oficial e suas bibliotecas CUDA</translation>
    </message>
    <message>
        <source>%1 is %2, %3.</source>
        <translation>%1 é %2, %3.</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>Capacidade de computação</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability.</source>
        <translation>&quot;%1&quot; não é uma capacidade de computação.</translation>
    </message>
    <message>
        <source>Write them as 12.0, 120, sm_120 or compute_120, with commas between.</source>
        <translation>Escreva-as como 12.0, 120, sm_120 ou compute_120, separadas por vírgulas.</translation>
    </message>
    <message>
        <source>No GPU has the compute capability %1.</source>
        <translation>Nenhuma GPU tem a capacidade de computação %1.</translation>
    </message>
    <message>
        <source>That is the number of a CUDA toolkit.</source>
        <translation>Esse é o número de um toolkit CUDA.</translation>
    </message>
    <message>
        <source>RTX 50 cards are 12.0, sm_120.</source>
        <translation>As placas RTX 50 são 12.0, sm_120.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build cannot take the suffix in %1: it ends up in a list of numbers in the C++ code.</source>
        <translation>A compilação do TensorFlow não aceita o sufixo em %1: ele vai parar em uma lista de números no código C++.</translation>
    </message>
    <message>
        <source>TensorFlow %1 rejects capabilities of three digits, such as %2.</source>
        <translation>O TensorFlow %1 rejeita capacidades de três dígitos, como %2.</translation>
    </message>
    <message>
        <source>%1 is newer than the app&apos;s tables, so little can be said of it.</source>
        <translation>%1 é mais recente que as tabelas do aplicativo, então pouco se pode dizer a respeito.</translation>
    </message>
    <message>
        <source>Builds %1.</source>
        <translation>Compila %1.</translation>
    </message>
    <message>
        <source>With no card to go by, that is a broad list, and each entry lengthens the build.</source>
        <translation>Sem uma placa como referência, a lista é ampla, e cada item prolonga a compilação.</translation>
    </message>
    <message>
        <source>Name the card that will run it.</source>
        <translation>Indique a placa que vai executar o resultado.</translation>
    </message>
    <message>
        <source>sm_ is machine code. compute_ adds PTX, which the driver can compile for later cards.</source>
        <translation>sm_ é código de máquina. compute_ acrescenta PTX, que o driver pode compilar para placas posteriores.</translation>
    </message>
    <message>
        <source>Code for the card</source>
        <translation>Código para a placa</translation>
    </message>
    <message>
        <source>The build has machine code for that.</source>
        <translation>A compilação tem código de máquina para isso.</translation>
    </message>
    <message>
        <source>%1 cannot run on it: machine code runs only within its own generation, and PTX only on the same or a later card.</source>
        <translation>Não é possível executar %1 nela: o código de máquina só roda na própria geração, e o PTX, só na mesma placa ou em uma posterior.</translation>
    </message>
    <message>
        <source>Add its capability, or hide that card with CUDA_VISIBLE_DEVICES.</source>
        <translation>Adicione a capacidade dela ou oculte essa placa com CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>To build for another machine, name its card.</source>
        <translation>Para compilar para outra máquina, indique a placa dela.</translation>
    </message>
    <message>
        <source>It gets only PTX, which the driver must compile at first use. That can take half an hour.</source>
        <translation>Ela recebe só PTX, que o driver precisa compilar no primeiro uso. Isso pode levar meia hora.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Adicione %1.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>CUDA %1 goes with driver %2 or newer, on the machine that runs the result.</source>
        <translation>O CUDA %1 pede o driver %2 ou mais recente, na máquina que executa o resultado.</translation>
    </message>
    <message>
        <source>The app&apos;s tables do not know which driver CUDA %1 needs.</source>
        <translation>As tabelas do aplicativo não informam de qual driver o CUDA %1 precisa.</translation>
    </message>
    <message>
        <source>Upgrade the NVIDIA driver to %1 or newer.</source>
        <translation>Atualize o driver da NVIDIA para o %1 ou mais recente.</translation>
    </message>
    <message>
        <source>Driver %1 is older than the %2 that %3 needs.</source>
        <translation>O driver %1 é anterior ao %2, exigido por %3.</translation>
    </message>
    <message>
        <source>Driver %1 is too old for this code from CUDA %2, which needs %3.</source>
        <translation>O driver %1 é antigo demais para este código do CUDA %2, que exige o %3.</translation>
    </message>
    <message>
        <source>Driver %1 runs the machine code of CUDA %2, but is too old to compile its PTX.</source>
        <translation>O driver %1 executa o código de máquina do CUDA %2, mas é antigo demais para compilar o PTX dele.</translation>
    </message>
    <message>
        <source>Driver %1 is new enough for CUDA %2.</source>
        <translation>O driver %1 é recente o bastante para o CUDA %2.</translation>
    </message>
    <message>
        <source>Stock wheel</source>
        <translation>Wheel oficial</translation>
    </message>
    <message>
        <source>It has machine code for this card, so a build is probably not needed.</source>
        <translation>Ele tem código de máquina para esta placa, então provavelmente não é preciso compilar.</translation>
    </message>
    <message>
        <source>Whether it suits this GPU is not known. The checks will tell.</source>
        <translation>Não se sabe se ele serve para esta GPU. As checagens vão dizer.</translation>
    </message>
    <message>
        <source>The stock wheel holds only %1.</source>
        <translation>O wheel oficial contém apenas %1.</translation>
    </message>
    <message>
        <source>The stock TensorFlow %1 lists such a card, and then fails with CUDA_ERROR_INVALID_PTX (tensorflow/tensorflow #99592).</source>
        <translation>O TensorFlow %1 oficial lista uma placa dessas e depois falha com CUDA_ERROR_INVALID_PTX (tensorflow/tensorflow #99592).</translation>
    </message>
    <message>
        <source>The stock TensorFlow %1 has only PTX for it. That works for some people and not for others, so it is worth the few minutes.</source>
        <translation>O TensorFlow %1 oficial só tem PTX para ela. Isso funciona para algumas pessoas e não para outras, então vale gastar os poucos minutos.</translation>
    </message>
    <message>
        <source>a build from source</source>
        <translation>uma compilação a partir do código-fonte</translation>
    </message>
    <message>
        <source>capability %1</source>
        <translation>capacidade %1</translation>
    </message>
    <message>
        <source>capabilities %1</source>
        <translation>capacidades %1</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Use %1.</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>Outras opções</translation>
    </message>
    <message>
        <source>No current TensorFlow, PyTorch or JAX supports this card.</source>
        <translation>Nenhuma versão atual do TensorFlow, do PyTorch ou do JAX tem suporte a esta placa.</translation>
    </message>
    <message>
        <source>TensorFlow runs on the processor without any build.</source>
        <translation>O TensorFlow roda no processador sem nenhuma compilação.</translation>
    </message>
    <message>
        <source>No choice of the app&apos;s can work as this machine is. These need no build, but do need a driver that knows the card.</source>
        <translation>Nenhuma opção do aplicativo funciona com esta máquina como está. Estas dispensam compilação, mas exigem um driver que reconheça a placa.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s container is frozen at TensorFlow 2.17. Keras 3 runs on PyTorch or JAX, but code that calls tf.* must be ported.</source>
        <translation>O contêiner da NVIDIA parou no TensorFlow 2.17. O Keras 3 roda sobre PyTorch ou JAX, mas o código que chama tf.* precisa ser portado.</translation>
    </message>
    <message>
        <source>It is not among the toolkits that this TensorFlow can download; the newest of those is %1.</source>
        <translation>Ele não está entre os toolkits que este TensorFlow pode baixar; o mais recente deles é o %1.</translation>
    </message>
    <message>
        <source>This TensorFlow is newer than the app&apos;s tables.</source>
        <translation>Este TensorFlow é mais recente que as tabelas do aplicativo.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own wheels are built with it.</source>
        <translation>Os wheels do próprio TensorFlow são compilados com ele.</translation>
    </message>
    <message>
        <source>This TensorFlow lists it, but no build with it is known.</source>
        <translation>Este TensorFlow o lista, mas não se conhece nenhuma compilação feita com ele.</translation>
    </message>
    <message>
        <source>measured with nvcc</source>
        <translation>medido com o nvcc</translation>
    </message>
    <message>
        <source>any GPU</source>
        <translation>qualquer GPU</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Relatado</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Falha</translation>
    </message>
    <message>
        <source>nvidia-smi failed: %1</source>
        <translation>O nvidia-smi falhou: %1</translation>
    </message>
    <message>
        <source>The driver was upgraded while the old one is loaded. Reboot.</source>
        <translation>O driver foi atualizado, mas o antigo continua carregado. Reinicie a máquina.</translation>
    </message>
    <message>
        <source>WSL shows no NVIDIA GPU.</source>
        <translation>O WSL não mostra nenhuma GPU NVIDIA.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver in Windows, and use WSL 2. Never install a Linux driver inside WSL.</source>
        <translation>Instale o driver da NVIDIA no Windows e use o WSL 2. Nunca instale um driver de Linux dentro do WSL.</translation>
    </message>
    <message>
        <source>RTX 50 and other Blackwell cards need the driver&apos;s open kernel modules.</source>
        <translation>As RTX 50 e outras placas Blackwell precisam dos módulos de kernel abertos do driver.</translation>
    </message>
    <message>
        <source>%1 is reserved for a virtual machine.</source>
        <translation>%1 está reservada para uma máquina virtual.</translation>
    </message>
    <message>
        <source>Verify inside that machine.</source>
        <translation>Verifique dentro dessa máquina.</translation>
    </message>
    <message>
        <source>%1 is fitted, but NVIDIA&apos;s driver is not running.</source>
        <translation>%1 está instalada, mas o driver da NVIDIA não está em execução.</translation>
    </message>
    <message>
        <source>Start the container with --gpus all.</source>
        <translation>Inicie o contêiner com --gpus all.</translation>
    </message>
    <message>
        <source>Install the driver and reboot. Secure Boot can keep it from loading.</source>
        <translation>Instale o driver e reinicie a máquina. O Secure Boot pode impedir que ele seja carregado.</translation>
    </message>
    <message>
        <source>Get nvidia-smi to list the card, then check again.</source>
        <translation>Faça o nvidia-smi listar a placa e confira de novo.</translation>
    </message>
    <message>
        <source>This virtual machine has no GPU passed through to it.</source>
        <translation>Nenhuma GPU foi repassada (passthrough) a esta máquina virtual.</translation>
    </message>
    <message>
        <source>VMware Workstation cannot give a guest a CUDA device; that takes ESXi. On Windows, use WSL 2 instead.</source>
        <translation>O VMware Workstation não consegue fornecer um dispositivo CUDA a um sistema convidado; isso exige o ESXi. No Windows, use o WSL 2.</translation>
    </message>
    <message>
        <source>Pass one through, or use the real machine.</source>
        <translation>Repasse uma GPU a ela ou use a máquina real.</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA GPU.</source>
        <translation>Esta máquina não tem GPU NVIDIA.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1: compute capability %2, driver %3.</source>
        <translation>%1: capacidade de computação %2, driver %3.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>The practice build needs none.</source>
        <translation>A compilação de treino não precisa de uma.</translation>
    </message>
    <message>
        <source>The result will be built, not verified.</source>
        <translation>O resultado será compilado, mas não verificado.</translation>
    </message>
    <message>
        <source>So there is nothing to try the stock wheel on.</source>
        <translation>Então não há onde testar o wheel oficial.</translation>
    </message>
    <message>
        <source>The practice build always uses nvcc, here from conda-forge.</source>
        <translation>A compilação de treino sempre usa o nvcc, neste caso o do conda-forge.</translation>
    </message>
    <message>
        <source>The practice build uses the installed %1.</source>
        <translation>A compilação de treino usa o %1 instalado.</translation>
    </message>
    <message>
        <source>The practice build needs an nvcc, and there is none.</source>
        <translation>A compilação de treino precisa de um nvcc, e não há nenhum.</translation>
    </message>
    <message>
        <source>Single files of TensorFlow take several GiB to compile, and so does its linking.</source>
        <translation>Há arquivos do TensorFlow que, sozinhos, exigem vários GiB para compilar, assim como a linkedição.</translation>
    </message>
    <message>
        <source>The CUDA that TensorFlow downloads exists only for x86-64 and 64-bit Arm.</source>
        <translation>O CUDA que o TensorFlow baixa só existe para x86-64 e Arm de 64 bits.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>The app&apos;s tables have no card named &quot;%1&quot;.</source>
        <translation>As tabelas do aplicativo não têm nenhuma placa chamada &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give its full name, or its compute capability. This shows that, on a machine that has the card:</source>
        <translation>Informe o nome completo ou a capacidade de computação dela. Este comando a mostra, em uma máquina que tenha a placa:</translation>
    </message>
    <message>
        <source>The stand-in was built, and holds code for %1. That tests this machine&apos;s tools: it is not TensorFlow, and nothing ran on a GPU.</source>
        <translation>O substituto foi compilado e contém código para %1. Isso testa as ferramentas desta máquina: ele não é o TensorFlow, e nada rodou em uma GPU.</translation>
    </message>
    <message>
        <source>Built, not verified: TensorFlow %1 imports and holds code for %2, but this machine has no such GPU to run it on.</source>
        <translation>Compilado, não verificado: o TensorFlow %1 pode ser importado e contém código para %2, mas esta máquina não tem uma GPU dessas para executá-lo.</translation>
    </message>
    <message>
        <source>TensorFlow %1 runs kernels on the GPU, and their results match the processor&apos;s.</source>
        <translation>O TensorFlow %1 executa kernels na GPU, e os resultados coincidem com os do processador.</translation>
    </message>
    <message>
        <source>The stock TensorFlow %1 runs kernels on the GPU, and their results match the processor&apos;s. No build is needed.</source>
        <translation>O TensorFlow %1 oficial executa kernels na GPU, e os resultados coincidem com os do processador. Não é preciso compilar.</translation>
    </message>
    <message>
        <source>Not tested by us</source>
        <translation>Não testado por nós</translation>
    </message>
    <message>
        <source>Practice GPU build (not TensorFlow), as for %1</source>
        <translation>Compilação de treino para GPU (não é o TensorFlow), como para o %1</translation>
    </message>
    <message>
        <source>GPU check of an installed TensorFlow %1</source>
        <translation>Checagem de GPU de um TensorFlow %1 instalado</translation>
    </message>
    <message>
        <source>TensorFlow %1 for NVIDIA GPUs</source>
        <translation>TensorFlow %1 para GPUs NVIDIA</translation>
    </message>
    <message>
        <source>Stock TensorFlow %1 on this GPU</source>
        <translation>TensorFlow %1 oficial nesta GPU</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>Toolkit CUDA</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a CUDA version, such as 12.9.1.</source>
        <translation>&quot;%1&quot; não é uma versão do CUDA, como 12.9.1.</translation>
    </message>
    <message>
        <source>CUDA %1 with TensorFlow %2.</source>
        <translation>CUDA %1 com TensorFlow %2.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Fonte: %1.</translation>
    </message>
    <message>
        <source>The libraries that pip adds to the wheel are those of CUDA 12, so you would have to supply your own.</source>
        <translation>As bibliotecas que o pip acrescenta ao wheel são as do CUDA 12, então você teria de fornecer as suas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cuDNN version, such as 9.10.2.</source>
        <translation>&quot;%1&quot; não é uma versão do cuDNN, como 9.10.2.</translation>
    </message>
    <message>
        <source>This TensorFlow cannot download cuDNN %1. It knows %2.</source>
        <translation>Este TensorFlow não consegue baixar o cuDNN %1. Ele conhece %2.</translation>
    </message>
    <message>
        <source>cuDNN %1 is not in the app&apos;s tables.</source>
        <translation>O cuDNN %1 não está nas tabelas do aplicativo.</translation>
    </message>
    <message>
        <source>cuDNN %1 is too old for this card and toolkit, which need %2.</source>
        <translation>O cuDNN %1 é antigo demais para esta placa e este toolkit, que exigem o %2.</translation>
    </message>
    <message>
        <source>cuDNN %1, NVIDIA&apos;s library for convolutions. Bazel downloads it and the toolkit.</source>
        <translation>cuDNN %1, a biblioteca da NVIDIA para convoluções. O Bazel a baixa junto com o toolkit.</translation>
    </message>
    <message>
        <source>%1 from conda-forge</source>
        <translation>%1 do conda-forge</translation>
    </message>
    <message>
        <source>%1, which Bazel downloads</source>
        <translation>%1, que o Bazel baixa</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 não está instalado.</translation>
    </message>
    <message>
        <source>Install it.</source>
        <translation>Instale-o.</translation>
    </message>
    <message>
        <source>GPU compiler</source>
        <translation>Compilador de GPU</translation>
    </message>
    <message>
        <source>nvcc, from the toolkit. It knows each card that the toolkit does.</source>
        <translation>nvcc, do toolkit. Ele conhece todas as placas que o toolkit conhece.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clang version, such as 20.</source>
        <translation>&quot;%1&quot; não é uma versão do clang, como 20.</translation>
    </message>
    <message>
        <source>%1 is too old for %2, which needs clang %3 or newer, or nvcc.</source>
        <translation>O %1 é antigo demais para %2, que exige o clang %3 ou mais recente, ou o nvcc.</translation>
    </message>
    <message>
        <source>%1 cannot compile %2. nvcc can.</source>
        <translation>O %1 não consegue compilar %2. O nvcc consegue.</translation>
    </message>
    <message>
        <source>Whether %1 knows %2 is not known.</source>
        <translation>Não se sabe se o %1 conhece %2.</translation>
    </message>
    <message>
        <source>%1 cannot package GPU code with CUDA %2.</source>
        <translation>O %1 não consegue empacotar código de GPU com o CUDA %2.</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>Compilador do host</translation>
    </message>
    <message>
        <source>%1, for the code that runs on the processor.</source>
        <translation>%1, para o código que roda no processador.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host compiler, such as gcc, gcc-13 or clang-18.</source>
        <translation>&quot;%1&quot; não é um compilador do host, como gcc, gcc-13 ou clang-18.</translation>
    </message>
    <message>
        <source>nvcc %1 refuses %2: the newest that it takes is %3 %4.</source>
        <translation>O nvcc %1 recusa o %2: o mais recente que ele aceita é o %3 %4.</translation>
    </message>
    <message>
        <source>TensorFlow switches that test off for clang, so it may still work.</source>
        <translation>O TensorFlow desativa esse teste para o clang, então ainda pode funcionar.</translation>
    </message>
    <message>
        <source>CUDA %1 is too new for %2: the last toolkit that compiles it is %3.</source>
        <translation>O CUDA %1 é recente demais para %2: o último toolkit que compila esse código é o %3.</translation>
    </message>
    <message>
        <source>CUDA %1 is too old for %2, which needs %3 or newer.</source>
        <translation>O CUDA %1 é antigo demais para %2, que exige o %3 ou mais recente.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA %1 does not know %2.</source>
        <translation>O nvcc do CUDA %1 não conhece %2.</translation>
    </message>
    <message>
        <source>Read the build&apos;s own record</source>
        <translation>Ler o registro da própria compilação</translation>
    </message>
    <message>
        <source>Built for CUDA</source>
        <translation>Compilado para CUDA</translation>
    </message>
    <message>
        <source>This is not the CUDA build that was asked for.</source>
        <translation>Esta não é a compilação CUDA que foi pedida.</translation>
    </message>
    <message>
        <source>A Bazel flag or an rc file, such as ~/.bazelrc, may have replaced a setting. A wheel named tensorflow-cpu has no GPU support.</source>
        <translation>Uma flag do Bazel ou um arquivo rc, como ~/.bazelrc, pode ter substituído uma configuração. Um wheel chamado tensorflow-cpu não tem suporte a GPU.</translation>
    </message>
    <message>
        <source>The stand-in imports</source>
        <translation>O substituto pode ser importado</translation>
    </message>
    <message>
        <source>Get NVIDIA&apos;s cuobjdump</source>
        <translation>Obter o cuobjdump da NVIDIA</translation>
    </message>
    <message>
        <source>Look for the GPU code in the libraries</source>
        <translation>Procurar o código de GPU nas bibliotecas</translation>
    </message>
    <message>
        <source>The libraries hold no code that the card can run.</source>
        <translation>As bibliotecas não contêm código que a placa consiga executar.</translation>
    </message>
    <message>
        <source>Build with the card&apos;s own compute capability.</source>
        <translation>Compile com a capacidade de computação da própria placa.</translation>
    </message>
    <message>
        <source>A build from source for this card is the next thing to try.</source>
        <translation>A próxima tentativa é compilar a partir do código-fonte para esta placa.</translation>
    </message>
    <message>
        <source>Run kernels on the GPU</source>
        <translation>Executar kernels na GPU</translation>
    </message>
    <message>
        <source>GPU visible</source>
        <translation>GPU visível</translation>
    </message>
    <message>
        <source>TensorFlow sees no GPU, and would silently use the processor.</source>
        <translation>O TensorFlow não vê nenhuma GPU e usaria o processador sem avisar.</translation>
    </message>
    <message>
        <source>See that nvidia-smi lists the card, and that CUDA_VISIBLE_DEVICES does not hide it.</source>
        <translation>Confira se o nvidia-smi lista a placa e se CUDA_VISIBLE_DEVICES não a oculta.</translation>
    </message>
    <message>
        <source>Kernels ran on it</source>
        <translation>Os kernels rodaram nela</translation>
    </message>
    <message>
        <source>A kernel failed on the GPU, or fell back to the processor.</source>
        <translation>Um kernel falhou na GPU ou acabou rodando no processador.</translation>
    </message>
    <message>
        <source>The log has TensorFlow&apos;s own message.</source>
        <translation>O log tem a mensagem do próprio TensorFlow.</translation>
    </message>
    <message>
        <source>Results match the CPU</source>
        <translation>Resultados coincidem com os da CPU</translation>
    </message>
    <message>
        <source>The GPU&apos;s results differ from the processor&apos;s.</source>
        <translation>Os resultados da GPU diferem dos do processador.</translation>
    </message>
    <message>
        <source>Do not use this TensorFlow on this card.</source>
        <translation>Não use este TensorFlow nesta placa.</translation>
    </message>
    <message>
        <source>TensorFlow version</source>
        <translation>Versão do TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow %1 downloads its own CUDA, so only the driver must be installed.</source>
        <translation>O TensorFlow %1 baixa seu próprio CUDA, então só o driver precisa estar instalado.</translation>
    </message>
    <message>
        <source>The GPU checks will run on TensorFlow %1.</source>
        <translation>As checagens de GPU serão feitas no TensorFlow %1.</translation>
    </message>
    <message>
        <source>There is no TensorFlow %1. That looks like a version of CUDA.</source>
        <translation>Não existe TensorFlow %1. Isso parece uma versão do CUDA.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the first that downloads its own CUDA. It needs a toolkit installed by hand, and cannot target Blackwell cards.</source>
        <translation>O TensorFlow %1 é anterior ao %2, o primeiro que baixa seu próprio CUDA. Ele exige um toolkit instalado manualmente e não pode ser compilado para placas Blackwell.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the oldest that the app can install with its CUDA libraries.</source>
        <translation>O TensorFlow %1 é anterior ao %2, o mais antigo que o aplicativo consegue instalar com as bibliotecas CUDA.</translation>
    </message>
    <message>
        <source>Choose a version from %1 to %2.</source>
        <translation>Escolha uma versão de %1 a %2.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is newer than the app&apos;s tables, so it is treated like %2.</source>
        <translation>O TensorFlow %1 é mais recente que as tabelas do aplicativo, então é tratado como o %2.</translation>
    </message>
    <message>
        <source>configure.py was edited to match [0-12], which means the characters 0, 1 and 2. It now rejects 7.5 and 8.9; the original accepts 12.0.</source>
        <translation>O configure.py foi editado para aceitar [0-12], o que significa os caracteres 0, 1 e 2. Agora ele rejeita 7.5 e 8.9; o original aceita 12.0.</translation>
    </message>
    <message>
        <source>.bazelrc was edited to list %1, which no GPU has.</source>
        <translation>O .bazelrc foi editado para listar %1, que nenhuma GPU tem.</translation>
    </message>
    <message>
        <source>No edit is needed: the app passes the capabilities as a flag.</source>
        <translation>Não é preciso editar nada: o aplicativo passa as capacidades em uma flag.</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>Editado manualmente</translation>
    </message>
    <message>
        <source>This ref&apos;s %1 is not that of the release %2.</source>
        <translation>O %1 desta ref não é o da versão %2.</translation>
    </message>
    <message>
        <source>Use a clean download of the source.</source>
        <translation>Use um download limpo do código-fonte.</translation>
    </message>
    <message>
        <source>Use the tag %1.</source>
        <translation>Use a tag %1.</translation>
    </message>
    <message>
        <source>Your checkout has uncommitted edits to %1. The app builds a clean copy, without them.</source>
        <translation>Seu checkout tem edições sem commit em %1. O aplicativo compila uma cópia limpa, sem elas.</translation>
    </message>
    <message>
        <source>To undo them in your checkout too:</source>
        <translation>Para desfazê-las também no seu checkout:</translation>
    </message>
    <message>
        <source>Lower the number of jobs from %1 to %2. Finished work is kept.</source>
        <translation>Reduza o número de jobs de %1 para %2. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Use conda-forge&apos;s nearest to Bazel %1 instead of %2.</source>
        <translation>Use a versão do conda-forge mais próxima do Bazel %1 em vez de %2.</translation>
    </message>
    <message>
        <source>Use the official Bazel %1 instead of %2.</source>
        <translation>Use o Bazel %1 oficial em vez de %2.</translation>
    </message>
    <message>
        <source>Try gcc %1 from conda-forge instead of gcc %2. Everything is compiled anew.</source>
        <translation>Tente o gcc %1 do conda-forge em vez do gcc %2. Tudo é compilado de novo.</translation>
    </message>
    <message>
        <source>Let warnings pass. What is compiled already will be compiled again.</source>
        <translation>Deixe passar os avisos. O que já foi compilado será compilado de novo.</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>Remova %1.</translation>
    </message>
    <message>
        <source>Try without %1. What is compiled already will be compiled again.</source>
        <translation>Tente sem %1. O que já foi compilado será compilado de novo.</translation>
    </message>
    <message>
        <source>Try Python %1 instead of %2, in a new environment.</source>
        <translation>Tente o Python %1 em vez do %2, em um novo ambiente.</translation>
    </message>
    <message>
        <source>Ask Slurm for twice the time. Finished work is kept.</source>
        <translation>Peça ao Slurm o dobro do tempo. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Ask Slurm for twice the memory. Finished work is kept.</source>
        <translation>Peça ao Slurm o dobro da memória. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Add an empty %1 to the stubs. Finished work is kept.</source>
        <translation>Adicione um %1 vazio aos stubs. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Apply patch %1. Finished work is kept.</source>
        <translation>Aplique o patch %1. O trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Build in another folder, from the start. The old workspace stays until you delete it.</source>
        <translation>Compile em outra pasta, desde o início. O workspace antigo permanece até você excluí-lo.</translation>
    </message>
    <message>
        <source>Not detected.</source>
        <translation>Não detectado.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>%1, limited by a container or job.</source>
        <translation>%1, limite imposto por um contêiner ou job.</translation>
    </message>
    <message>
        <source>At least %1 is needed.</source>
        <translation>É preciso ter pelo menos %1.</translation>
    </message>
    <message>
        <source>Raise memory= in Windows&apos; .wslconfig file.</source>
        <translation>Aumente memory= no arquivo .wslconfig do Windows.</translation>
    </message>
    <message>
        <source>Ask for more memory for the container or job.</source>
        <translation>Peça mais memória para o contêiner ou job.</translation>
    </message>
    <message>
        <source>Add memory or swap, or install the published wheel.</source>
        <translation>Adicione memória ou swap, ou instale o wheel publicado.</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>Disco livre</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 em %2.</translation>
    </message>
    <message>
        <source>A first run needs about %1.</source>
        <translation>A primeira execução precisa de cerca de %1.</translation>
    </message>
    <message>
        <source>Free some space, or choose another workspace folder (workspace_root).</source>
        <translation>Libere espaço ou escolha outra pasta de workspace (workspace_root).</translation>
    </message>
    <message>
        <source>C library</source>
        <translation>Biblioteca C</translation>
    </message>
    <message>
        <source>glibc %1.</source>
        <translation>glibc %1.</translation>
    </message>
    <message>
        <source>glibc %1 is older than the %2 that the wheels for TensorFlow %3 need.</source>
        <translation>A glibc %1 é anterior à %2, exigida pelos wheels do TensorFlow %3.</translation>
    </message>
    <message>
        <source>Use a newer system, or a container with one. glibc cannot be upgraded alone.</source>
        <translation>Use um sistema mais recente ou um contêiner que tenha um. Não é possível atualizar só a glibc.</translation>
    </message>
    <message>
        <source>Real hardware.</source>
        <translation>Hardware real.</translation>
    </message>
    <message>
        <source>A virtual machine.</source>
        <translation>Uma máquina virtual.</translation>
    </message>
    <message>
        <source>WSL, the Linux subsystem of Windows.</source>
        <translation>WSL, o subsistema Linux do Windows.</translation>
    </message>
    <message>
        <source>A container.</source>
        <translation>Um contêiner.</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Roda em</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Choose another workspace folder (workspace_root in a profile).</source>
        <translation>Escolha outra pasta de workspace (workspace_root em um perfil).</translation>
    </message>
    <message>
        <source>The path %1 holds %2, which the build&apos;s tools cannot take. Use only ASCII letters, digits and _ . + @ -</source>
        <translation>O caminho %1 contém %2, que as ferramentas de compilação não aceitam. Use apenas letras ASCII, dígitos e _ . + @ -</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>um espaço</translation>
    </message>
    <message>
        <source>%1 is inside the source, which the app never writes to.</source>
        <translation>%1 fica dentro do código-fonte, onde o aplicativo nunca grava.</translation>
    </message>
    <message>
        <source>You cannot write to %1.</source>
        <translation>Você não pode gravar em %1.</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Jobs paralelos</translation>
    </message>
    <message numerus="yes">
        <source>%n at a time.</source>
        <translation>
            <numerusform>%n por vez.</numerusform>
            <numerusform>%n por vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 jobs on %2 may run out of memory.</source>
        <translation>%1 jobs com %2 podem esgotar a memória.</translation>
    </message>
    <message>
        <source>Optimisation flags</source>
        <translation>Flags de otimização</translation>
    </message>
    <message>
        <source>The source&apos;s configure script cannot pass on quotes, backslashes or #.</source>
        <translation>O script configure do código-fonte não consegue repassar aspas, barras invertidas nem #.</translation>
    </message>
    <message>
        <source>Give such a flag as a Bazel flag: --copt=…</source>
        <translation>Passe uma flag dessas como flag do Bazel: --copt=…</translation>
    </message>
    <message>
        <source>Patch %1 is not in place.</source>
        <translation>O patch %1 não está aplicado.</translation>
    </message>
    <message>
        <source>Make it again from this source, then resume.</source>
        <translation>Gere-o de novo a partir deste código-fonte e depois retome.</translation>
    </message>
    <message>
        <source>If the source has the change already in another form, add &quot;%1&quot; to skip_patches. Otherwise skip it, and add a patch of your own.</source>
        <translation>Se o código-fonte já tem a alteração de outra forma, adicione &quot;%1&quot; a skip_patches. Caso contrário, pule-o e adicione um patch seu.</translation>
    </message>
    <message>
        <source>Write the stub repositories</source>
        <translation>Gravar os repositórios stub</translation>
    </message>
    <message>
        <source>Fetch %1, which does not load yet</source>
        <translation>Baixar %1, que ainda não carrega</translation>
    </message>
    <message>
        <source>Patch what an older Bazel cannot load</source>
        <translation>Aplicar patches ao que um Bazel mais antigo não carrega</translation>
    </message>
    <message>
        <source>Install NumPy</source>
        <translation>Instalar o NumPy</translation>
    </message>
    <message>
        <source>Patch the source</source>
        <translation>Aplicar patches ao código-fonte</translation>
    </message>
    <message>
        <source>Confirm that Bazel kept the patches</source>
        <translation>Confirmar que o Bazel manteve os patches</translation>
    </message>
    <message>
        <source>Bazel fetched the repository again during the build. Start the build again: finished work is kept.</source>
        <translation>O Bazel baixou o repositório de novo durante a compilação. Inicie a compilação outra vez: o trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>Fetch the dependencies, and load the stubs</source>
        <translation>Baixar as dependências e carregar os stubs</translation>
    </message>
    <message>
        <source>Patch the dependencies</source>
        <translation>Aplicar patches às dependências</translation>
    </message>
    <message>
        <source>Install TensorFlow from %1</source>
        <translation>Instalar o TensorFlow a partir de %1</translation>
    </message>
    <message>
        <source>It must hold TensorFlow %1.</source>
        <translation>Ele precisa conter o TensorFlow %1.</translation>
    </message>
    <message>
        <source>The stubs and patches are for TensorFlow %1.</source>
        <translation>Os stubs e patches são para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>The conda channel %1 has TensorFlow %2 for Power9.</source>
        <translation>O canal conda %1 tem o TensorFlow %2 para Power9.</translation>
    </message>
    <message>
        <source>It lacks Keras 3 and NumPy 2.</source>
        <translation>Ele não tem o Keras 3 nem o NumPy 2.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has both.</source>
        <translation>O TensorFlow %1 tem os dois.</translation>
    </message>
    <message>
        <source>The stubs and patches are for TensorFlow %1, and would not match the files of %2.</source>
        <translation>Os stubs e patches são para o TensorFlow %1 e não corresponderiam aos arquivos do %2.</translation>
    </message>
    <message>
        <source>No conda package of TensorFlow %1 for Power9 is known. There are %2.</source>
        <translation>Não se conhece nenhum pacote conda do TensorFlow %1 para Power9. Existem %2.</translation>
    </message>
    <message>
        <source>Install it from %1 instead.</source>
        <translation>Em vez disso, instale-o a partir de %1.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>This needs a conda environment: PyPI has no NumPy or h5py for Power9.</source>
        <translation>Isto exige um ambiente conda: o PyPI não tem NumPy nem h5py para Power9.</translation>
    </message>
    <message>
        <source>Let the app choose the kind of environment.</source>
        <translation>Deixe o aplicativo escolher o tipo de ambiente.</translation>
    </message>
    <message>
        <source>Install Miniforge or micromamba. Neither needs an administrator.</source>
        <translation>Instale o Miniforge ou o micromamba. Nenhum dos dois exige administrador.</translation>
    </message>
    <message>
        <source>Only Python %1 is known to work on Power9.</source>
        <translation>Pelo que se sabe, só o Python %1 funciona no Power9.</translation>
    </message>
    <message>
        <source>Choose Python %1.</source>
        <translation>Escolha o Python %1.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compilador</translation>
    </message>
    <message>
        <source>The environment gets gcc %1 from conda-forge.</source>
        <translation>O ambiente recebe o gcc %1 do conda-forge.</translation>
    </message>
    <message>
        <source>gcc and g++ %1 or newer are needed.</source>
        <translation>São necessários gcc e g++ %1 ou mais recentes.</translation>
    </message>
    <message>
        <source>Install them, or take gcc from conda-forge (compiler_from = &quot;conda&quot;).</source>
        <translation>Instale-os ou use o gcc do conda-forge (compiler_from = &quot;conda&quot;).</translation>
    </message>
    <message>
        <source>gcc %1. The reported build used 8.5.</source>
        <translation>gcc %1. A compilação relatada usou o 8.5.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>There is no patch &quot;%1&quot;.</source>
        <translation>Não existe o patch &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>Escolha entre %1.</translation>
    </message>
    <message>
        <source>To be applied: %1. Of the app&apos;s %2, we checked %3 against TensorFlow 2.21&apos;s real files.</source>
        <translation>A aplicar: %1. Dos %2 do aplicativo, conferimos %3 com os arquivos reais do TensorFlow 2.21.</translation>
    </message>
    <message>
        <source>Not checked: %1. One that does not match is a STOP before anything is compiled.</source>
        <translation>Não conferidos: %1. Um patch que não corresponda gera um STOP antes de qualquer coisa ser compilada.</translation>
    </message>
    <message>
        <source>The reported build had 64 GB, and took 4 to 8 hours.</source>
        <translation>A compilação relatada tinha 64 GB e levou de 4 a 8 horas.</translation>
    </message>
    <message>
        <source>The power9 recipe is for ppc64le, and does not cross-compile.</source>
        <translation>A receita power9 é para ppc64le e não faz compilação cruzada.</translation>
    </message>
    <message>
        <source>Choose a Power9 machine to build on. On x86-64 and Arm, &quot;pip install tensorflow&quot; is enough.</source>
        <translation>Escolha uma máquina Power9 para compilar. Em x86-64 e Arm, basta &quot;pip install tensorflow&quot;.</translation>
    </message>
    <message>
        <source>This TensorFlow uses only the processor. A GPU path exists upstream (llm-pt-ibm/TensorFlow-2.21-Power9), and is not in this app yet.</source>
        <translation>Este TensorFlow usa só o processador. Existe uma opção com GPU no projeto original (llm-pt-ibm/TensorFlow-2.21-Power9), que ainda não está neste aplicativo.</translation>
    </message>
    <message>
        <source>Stubs</source>
        <translation>Stubs</translation>
    </message>
    <message>
        <source>%1 repositories that Bazel would download for other machines (LLVM, CUDA, Python) are replaced by empty ones.</source>
        <translation>%1 repositórios que o Bazel baixaria para outras máquinas (LLVM, CUDA, Python) são substituídos por repositórios vazios.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target to add.</source>
        <translation>&quot;%1&quot; não é um alvo que possa ser adicionado.</translation>
    </message>
    <message>
        <source>Write it as @repository//package:name. You may add &quot; as &quot; and filegroup, cc_library, py_library, config_setting or bool_flag.</source>
        <translation>Escreva-o como @repository//package:name. Você pode acrescentar &quot; as &quot; e filegroup, cc_library, py_library, config_setting ou bool_flag.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>Você o deixou de fora.</translation>
    </message>
    <message>
        <source>Not needed with %1.</source>
        <translation>Desnecessário com %1.</translation>
    </message>
    <message>
        <source>Checked against the real file: %1.</source>
        <translation>Conferido com o arquivo real: %1.</translation>
    </message>
    <message>
        <source>Not checked against TensorFlow 2.21&apos;s own file, so it may not match.</source>
        <translation>Não conferido com o arquivo do próprio TensorFlow 2.21, então pode não corresponder.</translation>
    </message>
    <message>
        <source>Your own, from %1.</source>
        <translation>Patch seu, de %1.</translation>
    </message>
    <message>
        <source>To install the package in another environment:</source>
        <translation>Para instalar o pacote em outro ambiente:</translation>
    </message>
    <message>
        <source>The stand-in was built with the stubs and patches, and it runs. That tests this machine&apos;s tools: it is not TensorFlow.</source>
        <translation>O substituto foi compilado com os stubs e patches, e funciona. Isso testa as ferramentas desta máquina: ele não é o TensorFlow.</translation>
    </message>
    <message>
        <source>TensorFlow %1 passed every check of the test suite.</source>
        <translation>O TensorFlow %1 passou em todas as checagens da suíte de testes.</translation>
    </message>
    <message>
        <source>Practice Power9 build (not TensorFlow), as for %1</source>
        <translation>Compilação de treino para Power9 (não é o TensorFlow), como para o %1</translation>
    </message>
    <message>
        <source>Test suite on an installed TensorFlow %1</source>
        <translation>Suíte de testes em um TensorFlow %1 instalado</translation>
    </message>
    <message>
        <source>TensorFlow %1 for Power9</source>
        <translation>TensorFlow %1 para Power9</translation>
    </message>
    <message>
        <source>Published TensorFlow %1 for Power9</source>
        <translation>TensorFlow %1 publicado para Power9</translation>
    </message>
    <message>
        <source>Run the stand-in</source>
        <translation>Executar o substituto</translation>
    </message>
    <message>
        <source>Its compiled code ran</source>
        <translation>O código compilado dele rodou</translation>
    </message>
    <message>
        <source>The stand-in computes a wrong sum.</source>
        <translation>O substituto calcula uma soma errada.</translation>
    </message>
    <message>
        <source>Build again without extra flags.</source>
        <translation>Compile de novo sem flags extras.</translation>
    </message>
    <message>
        <source>Write a conda recipe for the wheel</source>
        <translation>Escrever uma receita conda para o wheel</translation>
    </message>
    <message>
        <source>Build, install and test the conda package</source>
        <translation>Compilar, instalar e testar o pacote conda</translation>
    </message>
    <message>
        <source>conda package</source>
        <translation>Pacote conda</translation>
    </message>
    <message>
        <source>conda-build did not test a package.</source>
        <translation>O conda-build não testou nenhum pacote.</translation>
    </message>
    <message>
        <source>Read its output in the log.</source>
        <translation>Leia a saída dele no log.</translation>
    </message>
    <message>
        <source>Install conda-build</source>
        <translation>Instalar o conda-build</translation>
    </message>
    <message>
        <source>Install what the wheel needs</source>
        <translation>Instalar o que o wheel exige</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>Build machine</source>
        <translation>Máquina de compilação</translation>
    </message>
    <message>
        <source>Send files to the build machine</source>
        <translation>Enviar arquivos para a máquina de compilação</translation>
    </message>
    <message>
        <source>Look at a compute node</source>
        <translation>Examinar um nó de computação</translation>
    </message>
    <message>
        <source>Download the dependencies</source>
        <translation>Baixar as dependências</translation>
    </message>
    <message>
        <source>The build machine has no sbatch.</source>
        <translation>A máquina de compilação não tem o sbatch.</translation>
    </message>
    <message>
        <source>Choose a cluster&apos;s login node, or build without Slurm.</source>
        <translation>Escolha o nó de login de um cluster ou compile sem o Slurm.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time limit.</source>
        <translation>&quot;%1&quot; não é um limite de tempo.</translation>
    </message>
    <message>
        <source>Write it as 8h, 08:00:00 or 1-12:00:00.</source>
        <translation>Escreva-o como 8h, 08:00:00 ou 1-12:00:00.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of memory.</source>
        <translation>&quot;%1&quot; não é uma quantidade de memória.</translation>
    </message>
    <message>
        <source>Write it with its unit, such as 64G.</source>
        <translation>Escreva-a com a unidade, como 64G.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of GPUs.</source>
        <translation>&quot;%1&quot; não é um número de GPUs.</translation>
    </message>
    <message>
        <source>Write it as 1, or with the kind: a100:1.</source>
        <translation>Escreva-o como 1, ou com o tipo: a100:1.</translation>
    </message>
    <message>
        <source>The facts are those of the compute node %1.</source>
        <translation>Os dados são os do nó de computação %1.</translation>
    </message>
    <message>
        <source>A first, short job looks at a compute node, and the run then checks again.</source>
        <translation>Primeiro, um job curto examina um nó de computação; depois, a execução confere de novo.</translation>
    </message>
    <message>
        <source>Ask for cores, memory and time. A cluster&apos;s defaults are often one core and one hour.</source>
        <translation>Peça núcleos, memória e tempo. O padrão de um cluster costuma ser um núcleo e uma hora.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código-fonte</translation>
    </message>
    <message>
        <source>Correct the source or its ref.</source>
        <translation>Corrija o código-fonte indicado ou a ref dele.</translation>
    </message>
    <message>
        <source>The build is offline, and %1 is not downloaded.</source>
        <translation>A compilação é offline, e %1 não foi baixado.</translation>
    </message>
    <message>
        <source>Name a folder as the source, or put a git mirror of it in the offline sources.</source>
        <translation>Indique uma pasta como código-fonte ou coloque um espelho git dele nas fontes offline.</translation>
    </message>
    <message>
        <source>%1 is not downloaded yet.</source>
        <translation>%1 ainda não foi baixado.</translation>
    </message>
    <message>
        <source>The built-in practice workspace. It is not %1.</source>
        <translation>O workspace de treino embutido. Não é o %1.</translation>
    </message>
    <message>
        <source>%1, a folder with no git history. A copy is built.</source>
        <translation>%1, uma pasta sem histórico do git. Uma cópia é compilada.</translation>
    </message>
    <message>
        <source>%1 at %2 (%3).</source>
        <translation>%1 em %2 (%3).</translation>
    </message>
    <message>
        <source>Its uncommitted changes are not built.</source>
        <translation>As alterações sem commit não são compiladas.</translation>
    </message>
    <message>
        <source>Commit them if the build should have them.</source>
        <translation>Faça commit delas se devem entrar na compilação.</translation>
    </message>
    <message>
        <source>No TensorFlow version is given.</source>
        <translation>Nenhuma versão do TensorFlow foi informada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a TensorFlow release number.</source>
        <translation>&quot;%1&quot; não é um número de versão do TensorFlow.</translation>
    </message>
    <message>
        <source>Write one release, such as 2.21 or 2.21.0.</source>
        <translation>Escreva uma única versão, como 2.21 ou 2.21.0.</translation>
    </message>
    <message>
        <source>Remove the last copy of the source</source>
        <translation>Remover a cópia anterior do código-fonte</translation>
    </message>
    <message>
        <source>Write the practice workspace</source>
        <translation>Gravar o workspace de treino</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>Copiar o código-fonte</translation>
    </message>
    <message>
        <source>Make the copy writable</source>
        <translation>Tornar a cópia gravável</translation>
    </message>
    <message>
        <source>Prepare a copy of the source</source>
        <translation>Preparar uma cópia do código-fonte</translation>
    </message>
    <message>
        <source>Check out the ref</source>
        <translation>Fazer checkout da ref</translation>
    </message>
    <message>
        <source>Run the test suite</source>
        <translation>Executar a suíte de testes</translation>
    </message>
    <message>
        <source>A check failed (%1).</source>
        <translation>Uma checagem falhou (%1).</translation>
    </message>
    <message>
        <source>Do not rely on this TensorFlow until you know why. The log has the details.</source>
        <translation>Não confie neste TensorFlow até saber o motivo. O log tem os detalhes.</translation>
    </message>
    <message>
        <source>%1 has no configure.py, so it is not TensorFlow&apos;s source.</source>
        <translation>%1 não tem configure.py, então não é o código-fonte do TensorFlow.</translation>
    </message>
    <message>
        <source>Choose the top folder of a tensorflow/tensorflow checkout, or leave the source empty.</source>
        <translation>Escolha a pasta raiz de um checkout de tensorflow/tensorflow ou deixe o código-fonte em branco.</translation>
    </message>
    <message>
        <source>This source is TensorFlow %1, not %2.</source>
        <translation>Este código-fonte é do TensorFlow %1, não do %2.</translation>
    </message>
    <message>
        <source>Choose that version, or fetch the tag %1 and leave the ref empty.</source>
        <translation>Escolha essa versão, ou baixe a tag %1 e deixe a ref em branco.</translation>
    </message>
    <message>
        <source>Build TensorFlow %1.</source>
        <translation>Compile o TensorFlow %1.</translation>
    </message>
    <message>
        <source>These answers come from the app&apos;s built-in tables. The run fetches %1 from %2 and checks again.</source>
        <translation>Estas respostas vêm das tabelas embutidas no aplicativo. A execução baixa %1 de %2 e confere de novo.</translation>
    </message>
    <message>
        <source>Offline sources</source>
        <translation>Fontes offline</translation>
    </message>
    <message>
        <source>Correct the folder&apos;s name, or leave it out.</source>
        <translation>Corrija o nome da pasta ou omita-o.</translation>
    </message>
    <message>
        <source>Bazel takes archives from %1 and downloads nothing. TensorFlow needs a great many, and only Bazel can say which are missing.</source>
        <translation>O Bazel usa os arquivos compactados de %1 e não baixa nada. O TensorFlow precisa de muitos deles, e só o Bazel sabe dizer quais faltam.</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Arquitetura</translation>
    </message>
    <message>
        <source>%1. Waived for the practice build.</source>
        <translation>%1. Exigência dispensada na compilação de treino.</translation>
    </message>
    <message>
        <source>This machine is %1.</source>
        <translation>Esta máquina é %1.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Read what the source asks for</source>
        <translation>Ler o que o código-fonte pede</translation>
    </message>
    <message>
        <source>Run configure</source>
        <translation>Executar o configure</translation>
    </message>
    <message>
        <source>Collect the wheel</source>
        <translation>Coletar o wheel</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>The build ended without leaving exactly one wheel in %1.</source>
        <translation>A compilação terminou sem deixar exatamente um wheel em %1.</translation>
    </message>
    <message>
        <source>Read the end of the build&apos;s output in the log.</source>
        <translation>Leia o final da saída da compilação no log.</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>Instalar o wheel</translation>
    </message>
    <message>
        <source>TensorFlow imports</source>
        <translation>O TensorFlow pode ser importado</translation>
    </message>
    <message>
        <source>The environment does not import TensorFlow %1.</source>
        <translation>O ambiente não importa o TensorFlow %1.</translation>
    </message>
    <message>
        <source>Name the version that is installed. If the import itself fails, the log has the error.</source>
        <translation>Indique a versão que está instalada. Se a própria importação falhar, o erro estará no log.</translation>
    </message>
    <message>
        <source>Python %1 does not suit this build of TensorFlow %2.</source>
        <translation>O Python %1 não serve para esta compilação do TensorFlow %2.</translation>
    </message>
    <message>
        <source>A conda environment was asked for, but micromamba, mamba and conda are absent.</source>
        <translation>Foi pedido um ambiente conda, mas não há micromamba, mamba nem conda.</translation>
    </message>
    <message>
        <source>Install one of them, or let the app make a venv.</source>
        <translation>Instale um deles ou deixe o aplicativo criar um venv.</translation>
    </message>
    <message>
        <source>No Python %1 with the venv module was found.</source>
        <translation>Nenhum Python %1 com o módulo venv foi encontrado.</translation>
    </message>
    <message>
        <source>Python %1, in a new venv.</source>
        <translation>Python %1, em um novo venv.</translation>
    </message>
    <message>
        <source>Python %1, in a new environment made by %2.</source>
        <translation>Python %1, em um novo ambiente criado pelo %2.</translation>
    </message>
    <message>
        <source>It is not known whether %1 is installed.</source>
        <translation>Não se sabe se o %1 está instalado.</translation>
    </message>
    <message>
        <source>Let the app provide Bazel (bazel_from = &quot;auto&quot;).</source>
        <translation>Deixe o aplicativo fornecer o Bazel (bazel_from = &quot;auto&quot;).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Bazel version.</source>
        <translation>&quot;%1&quot; não é uma versão do Bazel.</translation>
    </message>
    <message>
        <source>Write one such as 7.1.0, or &quot;pinned&quot; for the source&apos;s own.</source>
        <translation>Escreva uma versão como 7.1.0, ou &quot;pinned&quot; para usar a do próprio código-fonte.</translation>
    </message>
    <message>
        <source>The build is offline, and Bazel %1 is not at hand.</source>
        <translation>A compilação é offline, e o Bazel %1 não está disponível.</translation>
    </message>
    <message>
        <source>Put %1 and its .sha256 file in the offline sources.</source>
        <translation>Coloque %1 e seu arquivo .sha256 nas fontes offline.</translation>
    </message>
    <message>
        <source>Bazel %1 will be built from source, which takes an hour or two. Later runs reuse it.</source>
        <translation>O Bazel %1 será compilado a partir do código-fonte, o que leva uma ou duas horas. As próximas execuções o reutilizam.</translation>
    </message>
    <message>
        <source>There is no Bazel on PATH.</source>
        <translation>Não há Bazel no PATH.</translation>
    </message>
    <message>
        <source>The Bazel on PATH must be %1.</source>
        <translation>O Bazel no PATH precisa ser o %1.</translation>
    </message>
    <message>
        <source>Bazel %1 is on PATH, but this source needs %2.</source>
        <translation>O Bazel %1 está no PATH, mas este código-fonte exige o %2.</translation>
    </message>
    <message>
        <source>Bazel %1, from PATH.</source>
        <translation>Bazel %1, do PATH.</translation>
    </message>
    <message>
        <source>Bazel from conda-forge needs a conda environment.</source>
        <translation>O Bazel do conda-forge exige um ambiente conda.</translation>
    </message>
    <message>
        <source>Bazel %1 will be installed from conda-forge.</source>
        <translation>O Bazel %1 será instalado a partir do conda-forge.</translation>
    </message>
    <message>
        <source>There is no official Bazel for %1.</source>
        <translation>Não há Bazel oficial para %1.</translation>
    </message>
    <message>
        <source>The official Bazel %1 will be downloaded and its SHA-256 checked.</source>
        <translation>O Bazel %1 oficial será baixado e terá o SHA-256 conferido.</translation>
    </message>
    <message>
        <source>%1 cannot be checked without its checksum.</source>
        <translation>Não é possível conferir %1 sem o checksum dele.</translation>
    </message>
    <message>
        <source>Put the release&apos;s .sha256 file beside it.</source>
        <translation>Coloque o arquivo .sha256 da versão ao lado dele.</translation>
    </message>
    <message>
        <source>Bazel %1, from the offline sources.</source>
        <translation>Bazel %1, das fontes offline.</translation>
    </message>
    <message>
        <source>The %1 on PATH is not used.</source>
        <translation>O %1 que está no PATH não é usado.</translation>
    </message>
    <message>
        <source>The source pins %1; a near version usually works.</source>
        <translation>O código-fonte fixa a versão %1; uma versão próxima costuma funcionar.</translation>
    </message>
    <message>
        <source>For the exact one, take Bazel from the official release (bazel_from = &quot;release&quot;).</source>
        <translation>Para ter a versão exata, use o Bazel da versão oficial (bazel_from = &quot;release&quot;).</translation>
    </message>
    <message>
        <source>%1 %2 or newer</source>
        <translation>%1 %2 ou mais recente</translation>
    </message>
    <message>
        <source>%1 not detected</source>
        <translation>%1 não detectado</translation>
    </message>
    <message>
        <source>Other tools</source>
        <translation>Outras ferramentas</translation>
    </message>
    <message>
        <source>None needed.</source>
        <translation>Nenhuma é necessária.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Em falta: %1.</translation>
    </message>
    <message>
        <source>Install what is missing, then check again.</source>
        <translation>Instale o que falta e confira de novo.</translation>
    </message>
    <message>
        <source>Create the Python environment</source>
        <translation>Criar o ambiente Python</translation>
    </message>
    <message>
        <source>Install Bazel from conda-forge</source>
        <translation>Instalar o Bazel do conda-forge</translation>
    </message>
    <message>
        <source>Date Bazel&apos;s files as it expects</source>
        <translation>Datar os arquivos do Bazel como ele espera</translation>
    </message>
    <message>
        <source>Get the official Bazel and check its SHA-256</source>
        <translation>Obter o Bazel oficial e conferir o SHA-256</translation>
    </message>
    <message>
        <source>Confirm the Bazel version</source>
        <translation>Confirmar a versão do Bazel</translation>
    </message>
    <message>
        <source>This Bazel is too far from the %1 that the source needs.</source>
        <translation>Este Bazel está distante demais do %1, que o código-fonte exige.</translation>
    </message>
    <message>
        <source>Take Bazel from the official release (bazel_from = &quot;release&quot;).</source>
        <translation>Use o Bazel da versão oficial (bazel_from = &quot;release&quot;).</translation>
    </message>
    <message>
        <source>Stop Bazel&apos;s server</source>
        <translation>Parar o servidor do Bazel</translation>
    </message>
    <message>
        <source>Clear Bazel&apos;s cache if the version, ref or compiler changed</source>
        <translation>Limpar o cache do Bazel se a versão, a ref ou o compilador mudou</translation>
    </message>
    <message>
        <source>Create an environment without the plug-in</source>
        <translation>Criar um ambiente sem o plug-in</translation>
    </message>
    <message>
        <source>Time %1 and stock TensorFlow in turn</source>
        <translation>Cronometrar o %1 e o TensorFlow oficial alternadamente</translation>
    </message>
    <message>
        <source>Timed with the plug-in</source>
        <translation>Cronometrado com o plug-in</translation>
    </message>
    <message>
        <source>With the benchmark&apos;s settings, %1 did not do the work or got it wrong.</source>
        <translation>Com as configurações do benchmark, o %1 não fez o trabalho ou errou o resultado.</translation>
    </message>
    <message>
        <source>This model may not stand BF16. Use FP32.</source>
        <translation>Este modelo pode não tolerar BF16. Use FP32.</translation>
    </message>
    <message>
        <source>Do not use these settings with this model.</source>
        <translation>Não use estas configurações com este modelo.</translation>
    </message>
    <message>
        <source>Timed without it</source>
        <translation>Cronometrado sem ele</translation>
    </message>
    <message>
        <source>The baseline is not stock TensorFlow.</source>
        <translation>A referência não é o TensorFlow oficial.</translation>
    </message>
    <message>
        <source>Generate a network to time</source>
        <translation>Gerar uma rede para cronometrar</translation>
    </message>
    <message>
        <source>Selected config</source>
        <translation>Configuração selecionada</translation>
    </message>
    <message>
        <source>configure did not select the config tf_%1 for TensorFlow %2.</source>
        <translation>O configure não selecionou a configuração tf_%1 para o TensorFlow %2.</translation>
    </message>
    <message>
        <source>Choose a version that has its own folder in version_configs, or another ref.</source>
        <translation>Escolha uma versão que tenha pasta própria em version_configs, ou outra ref.</translation>
    </message>
    <message>
        <source>Make the wheel</source>
        <translation>Gerar o wheel</translation>
    </message>
    <message>
        <source>Find the wheel</source>
        <translation>Localizar o wheel</translation>
    </message>
    <message>
        <source>Packaging ended without leaving exactly one %1 in %2.</source>
        <translation>O empacotamento terminou sem deixar exatamente um %1 em %2.</translation>
    </message>
    <message>
        <source>Read the packaging step&apos;s output in the log.</source>
        <translation>Leia a saída do passo de empacotamento no log.</translation>
    </message>
    <message>
        <source>Remove older wheels</source>
        <translation>Remover wheels antigos</translation>
    </message>
    <message>
        <source>Unpack the dependencies</source>
        <translation>Extrair as dependências</translation>
    </message>
    <message>
        <source>Remove what ZenDNN&apos;s build cloned</source>
        <translation>Remover o que a compilação do ZenDNN clonou</translation>
    </message>
    <message>
        <source>Run your model without the plug-in</source>
        <translation>Executar seu modelo sem o plug-in</translation>
    </message>
    <message>
        <source>Your model cannot be used, even without the plug-in.</source>
        <translation>Seu modelo não pode ser usado, mesmo sem o plug-in.</translation>
    </message>
    <message>
        <source>Correct its inputs and outputs, or leave the model out.</source>
        <translation>Corrija as entradas e saídas dele ou deixe o modelo de fora.</translation>
    </message>
    <message>
        <source>Confirm the TensorFlow version</source>
        <translation>Confirmar a versão do TensorFlow</translation>
    </message>
    <message>
        <source>The environment does not hold TensorFlow %1.</source>
        <translation>O ambiente não contém o TensorFlow %1.</translation>
    </message>
    <message>
        <source>Delete %1 and start the build again.</source>
        <translation>Exclua %1 e inicie a compilação de novo.</translation>
    </message>
    <message>
        <source>Install TensorFlow</source>
        <translation>Instalar o TensorFlow</translation>
    </message>
    <message>
        <source>Note the compiler</source>
        <translation>Registrar o compilador</translation>
    </message>
    <message>
        <source>Then run your program with &quot;python&quot;, unchanged: importing TensorFlow loads %1. Install what else it needs with &quot;python -m pip install&quot;.</source>
        <translation>Depois execute seu programa com &quot;python&quot;, sem alterações: importar o TensorFlow carrega o %1. Instale o que mais ele precisar com &quot;python -m pip install&quot;.</translation>
    </message>
    <message>
        <source>In main.cpp, load the plug-in before your first session. Keep the test of the status: without it, a failure leaves you with stock TensorFlow.</source>
        <translation>Em main.cpp, carregue o plug-in antes da primeira sessão. Mantenha o teste do status: sem ele, uma falha deixa você com o TensorFlow oficial.</translation>
    </message>
    <message>
        <source>Your sessions go here. proof/prove.cc runs one.</source>
        <translation>Suas sessões entram aqui. proof/prove.cc executa uma.</translation>
    </message>
    <message>
        <source>Compile and run it.</source>
        <translation>Compile-o e execute-o.</translation>
    </message>
    <message>
        <source>In Main.java, load the plug-in before your first session.</source>
        <translation>Em Main.java, carregue o plug-in antes da primeira sessão.</translation>
    </message>
    <message>
        <source>Your sessions go here. The package&apos;s Prove.java runs one.</source>
        <translation>Suas sessões entram aqui. O Prove.java do pacote executa uma.</translation>
    </message>
    <message>
        <source>Run it with the package&apos;s jars.</source>
        <translation>Execute-o com os jars do pacote.</translation>
    </message>
    <message>
        <source>Or, in a Maven project, add this to pom.xml. Keep this version: one that is built on another TensorFlow cannot load the plug-in.</source>
        <translation>Ou, em um projeto Maven, adicione isto ao pom.xml. Mantenha esta versão: uma que seja compilada sobre outro TensorFlow não consegue carregar o plug-in.</translation>
    </message>
    <message>
        <source>Run this in each new terminal. It switches %1 on.</source>
        <translation>Execute isto em cada novo terminal. Isso ativa o %1.</translation>
    </message>
    <message>
        <source>g++ 9 or newer</source>
        <translation>g++ 9 ou mais recente</translation>
    </message>
    <message>
        <source>C++ package</source>
        <translation>Pacote C++</translation>
    </message>
    <message>
        <source>%1, a folder that you can move.</source>
        <translation>%1, uma pasta que você pode mover.</translation>
    </message>
    <message>
        <source>It will lack what the source does not have: %1.</source>
        <translation>Faltará nele o que o código-fonte não tem: %1.</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Seu modelo</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 não pode ser usado. %2</translation>
    </message>
    <message>
        <source>%1 gets random values in %2, and is read at %3.</source>
        <translation>%1 recebe valores aleatórios em %2 e é lido em %3.</translation>
    </message>
    <message>
        <source>It is Wide &amp; Deep, so %1&apos;s Java example runs it too.</source>
        <translation>É um Wide &amp; Deep, então o exemplo Java do %1 também o executa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n thread(s), against stock TensorFlow in an environment of its own.</source>
        <translation>
            <numerusform>%1 em %n thread, comparado ao TensorFlow oficial em um ambiente próprio.</numerusform>
            <numerusform>%1 em %n threads, comparado ao TensorFlow oficial em um ambiente próprio.</numerusform>
        </translation>
    </message>
    <message>
        <source>This processor has no BF16 instructions (AVX512_BF16).</source>
        <translation>Este processador não tem instruções BF16 (AVX512_BF16).</translation>
    </message>
    <message>
        <source>Use FP32. AMD&apos;s processors have them from Zen 4 on.</source>
        <translation>Use FP32. Os processadores da AMD têm essas instruções a partir do Zen 4.</translation>
    </message>
    <message>
        <source>The number of cores is not known.</source>
        <translation>O número de núcleos não é conhecido.</translation>
    </message>
    <message>
        <source>More threads than physical cores usually slow it down.</source>
        <translation>Usar mais threads que núcleos físicos costuma deixá-lo mais lento.</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Linguagens</translation>
    </message>
    <message>
        <source>No language is chosen.</source>
        <translation>Nenhuma linguagem foi escolhida.</translation>
    </message>
    <message>
        <source>Choose Python, C++ or Java (in a profile: interfaces = [&quot;python&quot;]).</source>
        <translation>Escolha Python, C++ ou Java (em um perfil: interfaces = [&quot;python&quot;]).</translation>
    </message>
    <message>
        <source>Python package</source>
        <translation>Pacote Python</translation>
    </message>
    <message>
        <source>A wheel, installed in an environment of its own and proven there.</source>
        <translation>Um wheel, instalado em um ambiente próprio e comprovado nele.</translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>JAVA_HOME is %1, which is not a JDK: it has no working bin/javac.</source>
        <translation>JAVA_HOME é %1, que não é um JDK: não tem um bin/javac que funcione.</translation>
    </message>
    <message>
        <source>No JDK is installed. A Java runtime alone cannot compile.</source>
        <translation>Nenhum JDK está instalado. Um runtime Java sozinho não compila.</translation>
    </message>
    <message>
        <source>JDK %1 is older than the %2 that TensorFlow-Java needs.</source>
        <translation>O JDK %1 é anterior ao %2, exigido pelo TensorFlow-Java.</translation>
    </message>
    <message>
        <source>JAVA_HOME is %1.</source>
        <translation>JAVA_HOME é %1.</translation>
    </message>
    <message>
        <source>JAVA_HOME will be set to %1.</source>
        <translation>JAVA_HOME será definido como %1.</translation>
    </message>
    <message>
        <source>JDK %1. %2</source>
        <translation>JDK %1. %2</translation>
    </message>
    <message>
        <source>Use the JDK %1 on PATH (java_from = &quot;path&quot;), or correct the variable and start the app again.</source>
        <translation>Use o JDK %1 do PATH (java_from = &quot;path&quot;), ou corrija a variável e reinicie o aplicativo.</translation>
    </message>
    <message>
        <source>Install JDK %1 or newer, then check again.</source>
        <translation>Instale o JDK %1 ou mais recente e confira de novo.</translation>
    </message>
    <message>
        <source>Maven</source>
        <translation>Maven</translation>
    </message>
    <message>
        <source>Maven %1.</source>
        <translation>Maven %1.</translation>
    </message>
    <message>
        <source>Maven is not installed, or does not start.</source>
        <translation>O Maven não está instalado ou não inicia.</translation>
    </message>
    <message>
        <source>Maven %1 is too old.</source>
        <translation>O Maven %1 é antigo demais.</translation>
    </message>
    <message>
        <source>Put Maven %1 or newer on PATH, then check again.</source>
        <translation>Coloque o Maven %1 ou mais recente no PATH e confira de novo.</translation>
    </message>
    <message>
        <source>The offline sources have no maven folder, so it uses the repositories that it is set up for.</source>
        <translation>As fontes offline não têm a pasta maven, então ele usa os repositórios para os quais está configurado.</translation>
    </message>
    <message>
        <source>glibc %1 is older than the %2 that the Java interface needs.</source>
        <translation>A glibc %1 é anterior à %2, que a interface Java exige.</translation>
    </message>
    <message>
        <source>Leave Java out, or use a newer system or container, such as Ubuntu 22.04 or RHEL 9.</source>
        <translation>Deixe o Java de fora ou use um sistema ou contêiner mais novo, como Ubuntu 22.04 ou RHEL 9.</translation>
    </message>
    <message>
        <source>TensorFlow-Java</source>
        <translation>TensorFlow-Java</translation>
    </message>
    <message>
        <source>Clone tensorflow/java and name the folder (java_source).</source>
        <translation>Clone tensorflow/java e indique a pasta (java_source).</translation>
    </message>
    <message>
        <source>Correct java_source or java_ref.</source>
        <translation>Corrija java_source ou java_ref.</translation>
    </message>
    <message>
        <source>A ref of your choice is read from a folder.</source>
        <translation>Uma ref de sua escolha é lida de uma pasta.</translation>
    </message>
    <message>
        <source>%1 is not tensorflow/java 1.0 or later.</source>
        <translation>%1 não é o tensorflow/java 1.0 ou posterior.</translation>
    </message>
    <message>
        <source>tensorflow/java at %1 is built on TensorFlow %2, not %3, so it would not load the plug-in.</source>
        <translation>O tensorflow/java em %1 se baseia no TensorFlow %2, não no %3, e por isso não carregaria o plug-in.</translation>
    </message>
    <message>
        <source>Leave the ref empty, and the app looks for one that matches. There are some for TensorFlow %1.</source>
        <translation>Deixe a ref vazia, e o aplicativo procura uma compatível. Há algumas para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>No TensorFlow-Java is built on TensorFlow %1. There are some for %2.</source>
        <translation>Nenhum TensorFlow-Java se baseia no TensorFlow %1. Há alguns para %2.</translation>
    </message>
    <message>
        <source>Choose one of those, or leave Java out.</source>
        <translation>Escolha uma dessas versões ou deixe o Java de fora.</translation>
    </message>
    <message>
        <source>A newer tensorflow/java may have one.</source>
        <translation>Um tensorflow/java mais novo pode ter um.</translation>
    </message>
    <message>
        <source>%1, from Maven Central. It is built on TensorFlow %2.</source>
        <translation>%1, do Maven Central. Ele se baseia no TensorFlow %2.</translation>
    </message>
    <message>
        <source>The build is offline, and TensorFlow-Java %1 may have to be built.</source>
        <translation>A compilação é offline, e talvez seja preciso compilar o TensorFlow-Java %1.</translation>
    </message>
    <message>
        <source>Put a git mirror of tensorflow/java in the offline sources.</source>
        <translation>Coloque um espelho git de tensorflow/java nas fontes offline.</translation>
    </message>
    <message>
        <source>%1, which is built on TensorFlow %2. If Maven does not have it, it is compiled from %3, in some minutes.</source>
        <translation>%1, que se baseia no TensorFlow %2. Se o Maven não o tiver, ele é compilado a partir de %3, em alguns minutos.</translation>
    </message>
    <message>
        <source>%1, which is built on TensorFlow %2. It is compiled from %3, in some minutes.</source>
        <translation>%1, que se baseia no TensorFlow %2. Ele é compilado a partir de %3, em alguns minutos.</translation>
    </message>
    <message>
        <source>Ask Maven for TensorFlow-Java %1</source>
        <translation>Pedir o TensorFlow-Java %1 ao Maven</translation>
    </message>
    <message>
        <source>TensorFlow-Java: %1</source>
        <translation>TensorFlow-Java: %1</translation>
    </message>
    <message>
        <source>Read which TensorFlow the ref is built on</source>
        <translation>Ler em qual TensorFlow a ref se baseia</translation>
    </message>
    <message>
        <source>This ref of tensorflow/java is not built on TensorFlow %1.</source>
        <translation>Esta ref de tensorflow/java não se baseia no TensorFlow %1.</translation>
    </message>
    <message>
        <source>Build TensorFlow-Java %1</source>
        <translation>Compilar o TensorFlow-Java %1</translation>
    </message>
    <message>
        <source>Forget the last TensorFlow-Java</source>
        <translation>Esquecer o último TensorFlow-Java</translation>
    </message>
    <message>
        <source>Remove the last build&apos;s jars</source>
        <translation>Remover os jars da última compilação</translation>
    </message>
    <message>
        <source>Compile the Java proof with Maven</source>
        <translation>Compilar a comprovação em Java com o Maven</translation>
    </message>
    <message>
        <source>Add a Maven repository to the package</source>
        <translation>Adicionar um repositório Maven ao pacote</translation>
    </message>
    <message>
        <source>Debian and Ubuntu family.</source>
        <translation>Família Debian e Ubuntu.</translation>
    </message>
    <message>
        <source>RHEL family, so the build sets ZENDNNL_MANYLINUX_BUILD=1.</source>
        <translation>Família RHEL, por isso a compilação define ZENDNNL_MANYLINUX_BUILD=1.</translation>
    </message>
    <message>
        <source>You chose this family.</source>
        <translation>Você escolheu esta família.</translation>
    </message>
    <message>
        <source>zentf is documented only for the Ubuntu and RHEL families.</source>
        <translation>O zentf só é documentado para as famílias Ubuntu e RHEL.</translation>
    </message>
    <message>
        <source>If this system keeps its libraries in lib64, set the OS family to RHEL.</source>
        <translation>Se este sistema guarda as bibliotecas em lib64, defina a família do SO como RHEL.</translation>
    </message>
    <message>
        <source>zentf runs only on x86-64, and this machine is %1.</source>
        <translation>O zentf só roda em x86-64, e esta máquina é %1.</translation>
    </message>
    <message>
        <source>Build on an x86-64 machine, or use stock TensorFlow here.</source>
        <translation>Compile em uma máquina x86-64 ou use o TensorFlow oficial aqui.</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message numerus="yes">
        <source>%n physical core(s)</source>
        <translation>
            <numerusform>%n núcleo físico</numerusform>
            <numerusform>%n núcleos físicos</numerusform>
        </translation>
    </message>
    <message>
        <source>(you may use %1)</source>
        <translation>(você pode usar %1)</translation>
    </message>
    <message>
        <source>%1. zentf is tuned for AMD processors and may be slower here.</source>
        <translation>%1. O zentf é otimizado para processadores AMD e pode ser mais lento aqui.</translation>
    </message>
    <message>
        <source>Compare it with stock TensorFlow before you rely on it.</source>
        <translation>Compare-o com o TensorFlow oficial antes de depender dele.</translation>
    </message>
    <message>
        <source>Processor features</source>
        <translation>Recursos do processador</translation>
    </message>
    <message>
        <source>In a virtual machine, pass the host&apos;s processor type through.</source>
        <translation>Em uma máquina virtual, repasse a ela o tipo de processador do host.</translation>
    </message>
    <message>
        <source>No AVX2, which ZenDNN&apos;s kernels use.</source>
        <translation>Sem AVX2, que os kernels do ZenDNN usam.</translation>
    </message>
    <message>
        <source>No AVX, which TensorFlow&apos;s wheels need.</source>
        <translation>Sem AVX, que os wheels do TensorFlow exigem.</translation>
    </message>
    <message>
        <source>%1. No BF16.</source>
        <translation>%1. Sem BF16.</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>inativo</translation>
    </message>
    <message>
        <source>No NVIDIA GPU. This build needs none.</source>
        <translation>Nenhuma GPU NVIDIA. Esta compilação não precisa de uma.</translation>
    </message>
    <message>
        <source>This build uses only the processor.</source>
        <translation>Esta compilação usa apenas o processador.</translation>
    </message>
    <message>
        <source>Waived for the practice build. For zentf: %1</source>
        <translation>Dispensado na compilação de treino. Para o zentf: %1</translation>
    </message>
    <message>
        <source>That may not be enough: ZenDNN&apos;s own build starts compilers for every core, whatever the jobs setting.</source>
        <translation>Isso pode não bastar: a compilação do próprio ZenDNN inicia compiladores para todos os núcleos, seja qual for o valor de jobs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not end in a shape.</source>
        <translation>&quot;%1&quot; não termina com um formato.</translation>
    </message>
    <message>
        <source>Write an input as NAME or NAME=32x224x224x3.</source>
        <translation>Escreva a entrada como NAME ou NAME=32x224x224x3.</translation>
    </message>
    <message>
        <source>It has no node called %1.</source>
        <translation>Ele não tem nenhum nó chamado %1.</translation>
    </message>
    <message>
        <source>Its last nodes are: %1. Name one as the output, or leave that empty.</source>
        <translation>Os últimos nós dele são: %1. Indique um como saída ou deixe o campo vazio.</translation>
    </message>
    <message>
        <source>It is not clear which nodes are its outputs.</source>
        <translation>Não está claro quais nós são as saídas dele.</translation>
    </message>
    <message>
        <source>Name 1 to %1 of them (model_outputs). Its last nodes are: %2.</source>
        <translation>Indique de 1 a %1 deles (model_outputs). Os últimos nós são: %2.</translation>
    </message>
    <message>
        <source>Its placeholders are: %1. Name one as the input, or leave that empty.</source>
        <translation>Os placeholders dele são: %1. Indique um como entrada ou deixe o campo vazio.</translation>
    </message>
    <message>
        <source>It is not frozen: the variable %1 has no value in this file.</source>
        <translation>Ele não está congelado: a variável %1 não tem valor neste arquivo.</translation>
    </message>
    <message>
        <source>Freeze it with convert_variables_to_constants_v2.</source>
        <translation>Congele-o com convert_variables_to_constants_v2.</translation>
    </message>
    <message>
        <source>Its outputs do not depend on %1.</source>
        <translation>As saídas dele não dependem de %1.</translation>
    </message>
    <message>
        <source>Leave that input out.</source>
        <translation>Deixe essa entrada de fora.</translation>
    </message>
    <message>
        <source>Its outputs depend on no placeholder.</source>
        <translation>As saídas dele não dependem de nenhum placeholder.</translation>
    </message>
    <message>
        <source>Name its input (model_inputs).</source>
        <translation>Indique a entrada dele (model_inputs).</translation>
    </message>
    <message>
        <source>The app cannot make up values for its input %1.</source>
        <translation>O aplicativo não consegue gerar valores para a entrada %1.</translation>
    </message>
    <message>
        <source>It can for float32, float64, int32, int64, uint8 and bool. Name a later node of such a type as the input.</source>
        <translation>Ele consegue para float32, float64, int32, int64, uint8 e bool. Indique como entrada um nó posterior de um desses tipos.</translation>
    </message>
    <message>
        <source>Its input %1 has the shape %2, not %3.</source>
        <translation>A entrada %1 tem o formato %2, não %3.</translation>
    </message>
    <message>
        <source>Give a shape that fits, or only the name.</source>
        <translation>Informe um formato compatível ou apenas o nome.</translation>
    </message>
    <message>
        <source>The shape of its input %1 is not fixed (%2).</source>
        <translation>O formato da entrada %1 não é fixo (%2).</translation>
    </message>
    <message>
        <source>any</source>
        <translation>qualquer</translation>
    </message>
    <message>
        <source>Give it with the name, as in %1=%2x224x224x3 (model_inputs).</source>
        <translation>Informe-o junto com o nome, como em %1=%2x224x224x3 (model_inputs).</translation>
    </message>
    <message>
        <source>Its input %1 would hold more than 200 million values.</source>
        <translation>A entrada %1 teria mais de 200 milhões de valores.</translation>
    </message>
    <message>
        <source>Use a smaller batch.</source>
        <translation>Use um lote menor.</translation>
    </message>
    <message>
        <source>Take %1 from the offline sources</source>
        <translation>Obter %1 das fontes offline</translation>
    </message>
    <message>
        <source>Point ZenDNN&apos;s git clones at the mirrors</source>
        <translation>Apontar os clones git do ZenDNN para os espelhos</translation>
    </message>
    <message>
        <source>%1 has every dependency that the source is known to need.</source>
        <translation>%1 tem todas as dependências conhecidas do código-fonte.</translation>
    </message>
    <message>
        <source>%1 lacks: %2.</source>
        <translation>%1 não tem: %2.</translation>
    </message>
    <message>
        <source>Unchecked sources</source>
        <translation>Fontes não conferidas</translation>
    </message>
    <message>
        <source>These come from folders or mirrors, so their pinned SHA-256 is not checked: %1.</source>
        <translation>Estas vêm de pastas ou espelhos, por isso o SHA-256 fixado para elas não é conferido: %1.</translation>
    </message>
    <message>
        <source>To have them checked, supply the original archives.</source>
        <translation>Para que sejam conferidas, forneça os arquivos compactados originais.</translation>
    </message>
    <message>
        <source>The offline sources lack a dependency.</source>
        <translation>Falta uma dependência nas fontes offline.</translation>
    </message>
    <message>
        <source>Its URL is in the file that the log names after &quot;instantiated at&quot;. Put that archive in the folder, or unpack it there under this name, then resume.</source>
        <translation>A URL dela está no arquivo que o log cita depois de &quot;instantiated at&quot;. Coloque o arquivo compactado na pasta, ou descompacte-o lá com este nome, e depois retome.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can read.</source>
        <translation>%1 não é uma pasta que você possa ler.</translation>
    </message>
    <message>
        <source>Correct the path, or leave it empty to download the dependencies.</source>
        <translation>Corrija o caminho ou deixe-o vazio para baixar as dependências.</translation>
    </message>
    <message>
        <source>Offline packages</source>
        <translation>Pacotes offline</translation>
    </message>
    <message>
        <source>Packages still come from the index or mirror that is set for: %1.</source>
        <translation>Os pacotes ainda vêm do índice ou espelho configurado para: %1.</translation>
    </message>
    <message>
        <source>If this machine reaches none, add a &quot;wheels&quot; folder, made as below with the same Python version, and for conda a local channel named &quot;conda&quot;.</source>
        <translation>Se esta máquina não acessa nenhum, adicione uma pasta &quot;wheels&quot;, criada como abaixo com a mesma versão do Python, e, para o conda, um canal local chamado &quot;conda&quot;.</translation>
    </message>
    <message>
        <source>With AVX2 switched on, as by -march=native, zentf 5.2.1 does not compile for TensorFlow 2.21. ZenDNN picks its instructions at run time anyway.</source>
        <translation>Com o AVX2 ativado, como faz -march=native, o zentf 5.2.1 não compila para o TensorFlow 2.21. De todo modo, o ZenDNN escolhe as instruções em tempo de execução.</translation>
    </message>
    <message>
        <source>Use -mtune=native.</source>
        <translation>Use -mtune=native.</translation>
    </message>
    <message>
        <source>Remove the last build&apos;s plug-in</source>
        <translation>Remover o plug-in da última compilação</translation>
    </message>
    <message>
        <source>Copy the plug-in</source>
        <translation>Copiar o plug-in</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>Link %1 to it</source>
        <translation>Criar o link %1 para ela</translation>
    </message>
    <message>
        <source>Copy the compiler&apos;s libraries</source>
        <translation>Copiar as bibliotecas do compilador</translation>
    </message>
    <message>
        <source>Compile the source&apos;s example</source>
        <translation>Compilar o exemplo do código-fonte</translation>
    </message>
    <message>
        <source>Compile the C++ proof</source>
        <translation>Compilar a comprovação em C++</translation>
    </message>
    <message>
        <source>Make room for TensorFlow&apos;s files</source>
        <translation>Abrir espaço para os arquivos do TensorFlow</translation>
    </message>
    <message>
        <source>Take the headers and libraries of TensorFlow&apos;s wheel</source>
        <translation>Obter os cabeçalhos e as bibliotecas do wheel do TensorFlow</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>Criar o link %1</translation>
    </message>
    <message>
        <source>Generate a small network</source>
        <translation>Gerar uma rede pequena</translation>
    </message>
    <message>
        <source>the practice plug-in</source>
        <translation>o plug-in de treino</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>The practice plug-in was proven from %1. That says nothing of zentf.</source>
        <translation>O plug-in de treino foi comprovado em %1. Isso não diz nada sobre o zentf.</translation>
    </message>
    <message>
        <source>The practice plug-in was built and proven from %1. That tests this machine&apos;s tools, not zentf.</source>
        <translation>O plug-in de treino foi compilado e comprovado em %1. Isso testa as ferramentas desta máquina, não o zentf.</translation>
    </message>
    <message>
        <source>zentf is active in %1, and its results on a small network match NumPy.</source>
        <translation>O zentf está ativo em %1, e seus resultados em uma rede pequena coincidem com os do NumPy.</translation>
    </message>
    <message>
        <source>Practice build (not zentf) for TensorFlow %1</source>
        <translation>Compilação de treino (não é o zentf) para o TensorFlow %1</translation>
    </message>
    <message>
        <source>Check of an installed %1 for TensorFlow %2</source>
        <translation>Checagem de um %1 instalado para o TensorFlow %2</translation>
    </message>
    <message>
        <source>%1 for TensorFlow %2</source>
        <translation>%1 para o TensorFlow %2</translation>
    </message>
    <message>
        <source>Published %1 for TensorFlow %2</source>
        <translation>%1 publicado para o TensorFlow %2</translation>
    </message>
    <message>
        <source>gcc from conda-forge needs a conda environment, and this build gets a venv.</source>
        <translation>O gcc do conda-forge exige um ambiente conda, e esta compilação usa um venv.</translation>
    </message>
    <message>
        <source>Let the app choose the compiler (compiler_from = &quot;auto&quot;).</source>
        <translation>Deixe o aplicativo escolher o compilador (compiler_from = &quot;auto&quot;).</translation>
    </message>
    <message>
        <source>%1 is older than the %2 that zentf needs.</source>
        <translation>%1 é anterior ao %2, que o zentf exige.</translation>
    </message>
    <message>
        <source>Put gcc and g++ %1 or newer first on PATH.</source>
        <translation>Coloque gcc e g++ %1 ou mais novos no início do PATH.</translation>
    </message>
    <message>
        <source>Install that version. If the import itself fails, the plug-in or NumPy does not suit it; the log has the error.</source>
        <translation>Instale essa versão. Se a própria importação falhar, o plug-in ou o NumPy não é compatível com ela; o erro está no log.</translation>
    </message>
    <message>
        <source>The %1 program does not run on TensorFlow %2.</source>
        <translation>O programa em %1 não roda no TensorFlow %2.</translation>
    </message>
    <message>
        <source>Name the version that the package was built for, or build it again.</source>
        <translation>Indique a versão para a qual o pacote foi compilado ou compile-o de novo.</translation>
    </message>
    <message>
        <source>Plug-in loaded</source>
        <translation>Plug-in carregado</translation>
    </message>
    <message>
        <source>TensorFlow did not load %1, so this is stock TensorFlow.</source>
        <translation>O TensorFlow não carregou %1, portanto este é o TensorFlow oficial.</translation>
    </message>
    <message>
        <source>Install the wheel into this same environment, then verify again.</source>
        <translation>Instale o wheel neste mesmo ambiente e verifique de novo.</translation>
    </message>
    <message>
        <source>A library that it needs is missing or of another version. Copy the package whole, or build it on this machine.</source>
        <translation>Uma biblioteca de que ele precisa está ausente ou é de outra versão. Copie o pacote inteiro ou compile-o nesta máquina.</translation>
    </message>
    <message>
        <source>Activation line</source>
        <translation>Linha de ativação</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is missing.</source>
        <translation>Falta a linha &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The check sets %1 and TF_CPP_MIN_LOG_LEVEL=0. A wrapper around Python, a sitecustomize.py or a .pth file may change them or hide standard error, or this TensorFlow may lack the plug-in&apos;s support.</source>
        <translation>A checagem define %1 e TF_CPP_MIN_LOG_LEVEL=0. Um wrapper do Python, um sitecustomize.py ou um arquivo .pth pode alterar esses valores ou ocultar a saída de erro padrão, ou este TensorFlow pode não ter suporte ao plug-in.</translation>
    </message>
    <message>
        <source>The package&apos;s activate.sh must set %1. If it does, this TensorFlow lacks the plug-in&apos;s support.</source>
        <translation>O activate.sh do pacote precisa definir %1. Se já define, este TensorFlow não tem suporte ao plug-in.</translation>
    </message>
    <message>
        <source>Its operations ran</source>
        <translation>As operações dele foram executadas</translation>
    </message>
    <message>
        <source>No %1* operation ran.</source>
        <translation>Nenhuma operação %1* foi executada.</translation>
    </message>
    <message>
        <source>The plug-in did not rewrite the graph. Make sure that nothing switches it off, and that it was built for TensorFlow %1.</source>
        <translation>O plug-in não reescreveu o grafo. Confira se nada o desativa e se ele foi compilado para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>Results match NumPy</source>
        <translation>Resultados coincidem com o NumPy</translation>
    </message>
    <message>
        <source>The results differ from NumPy&apos;s.</source>
        <translation>Os resultados diferem dos do NumPy.</translation>
    </message>
    <message>
        <source>Do not use this build: it computes wrong numbers. It is probably linked wrongly. Build again without extra flags or replaced dependencies.</source>
        <translation>Não use esta compilação: ela calcula números errados. É provável que a ligação (link) esteja errada. Compile de novo sem flags extras nem dependências substituídas.</translation>
    </message>
    <message>
        <source>Ran your model</source>
        <translation>Executou seu modelo</translation>
    </message>
    <message>
        <source>No %1* operation ran in your model.</source>
        <translation>Nenhuma operação %1* foi executada no seu modelo.</translation>
    </message>
    <message>
        <source>The build works, but this model has nothing that %1 replaces. Choose another, or leave the model out.</source>
        <translation>A compilação funciona, mas este modelo não tem nada que %1 substitua. Escolha outro ou deixe o modelo de fora.</translation>
    </message>
    <message>
        <source>Your model&apos;s results</source>
        <translation>Resultados do seu modelo</translation>
    </message>
    <message>
        <source>With %1, your model&apos;s results differ from stock TensorFlow&apos;s.</source>
        <translation>Com %1, os resultados do seu modelo diferem dos do TensorFlow oficial.</translation>
    </message>
    <message>
        <source>Do not use this build for this model.</source>
        <translation>Não use esta compilação com este modelo.</translation>
    </message>
    <message>
        <source>Check the %1 package&apos;s files</source>
        <translation>Conferir os arquivos do pacote %1</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>A file is missing from the package.</source>
        <translation>Falta um arquivo no pacote.</translation>
    </message>
    <message>
        <source>Copy the package again, whole, or build it again. Its TensorFlow version must be %1.</source>
        <translation>Copie o pacote de novo, inteiro, ou recompile-o. A versão do TensorFlow dele precisa ser %1.</translation>
    </message>
    <message>
        <source>Symlinks</source>
        <translation>Links simbólicos</translation>
    </message>
    <message>
        <source>A symlink of the package is missing or broken.</source>
        <translation>Um link simbólico do pacote está ausente ou quebrado.</translation>
    </message>
    <message>
        <source>Run the ln command above, then resume. Copy packages with &quot;cp -a&quot; or tar, which keep links.</source>
        <translation>Execute o comando ln acima e depois retome. Copie pacotes com &quot;cp -a&quot; ou tar, que preservam os links.</translation>
    </message>
    <message>
        <source>Run the source&apos;s %1 example</source>
        <translation>Executar o exemplo em %1 do código-fonte</translation>
    </message>
    <message>
        <source>Prove that %1 works from %2</source>
        <translation>Comprovar que %1 funciona em %2</translation>
    </message>
    <message>
        <source>Run your model from %1</source>
        <translation>Executar seu modelo em %1</translation>
    </message>
    <message>
        <source>Write the activation script</source>
        <translation>Gravar o script de ativação</translation>
    </message>
    <message>
        <source>It has configs for %1.</source>
        <translation>Ele tem configurações para %1.</translation>
    </message>
    <message>
        <source>These refs support %1: %2.</source>
        <translation>Estas refs têm suporte a %1: %2.</translation>
    </message>
    <message>
        <source>Or allow upstream&apos;s fallback to the tf_%1 config (in a profile: allow_config_fallback = true under [zentf]).</source>
        <translation>Ou permita o fallback do upstream para a configuração tf_%1 (em um perfil: allow_config_fallback = true em [zentf]).</translation>
    </message>
    <message>
        <source>Choose the top folder of a ZenDNN-tensorflow-plugin checkout, at a newer ref.</source>
        <translation>Escolha a pasta raiz de um checkout do ZenDNN-tensorflow-plugin, em uma ref mais nova.</translation>
    </message>
    <message>
        <source>This source has no version_configs folder, so it cannot be configured for TensorFlow %1.</source>
        <translation>Este código-fonte não tem a pasta version_configs, por isso não pode ser configurado para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is outside this source&apos;s range, %2 to %3.</source>
        <translation>O TensorFlow %1 está fora da faixa deste código-fonte, de %2 a %3.</translation>
    </message>
    <message>
        <source>This source supports TensorFlow %1, with the config tf_%2.</source>
        <translation>Este código-fonte tem suporte ao TensorFlow %1, com a configuração tf_%2.</translation>
    </message>
    <message>
        <source>This source has no config for TensorFlow %1.</source>
        <translation>Este código-fonte não tem configuração para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no config of its own. You allowed the fallback, so it is built with tf_%2.</source>
        <translation>O TensorFlow %1 não tem configuração própria. Você permitiu o fallback, então a compilação usa tf_%2.</translation>
    </message>
    <message>
        <source>The source is not downloaded yet, so TensorFlow %1 is not confirmed. When this app was made, upstream had configs for %2.</source>
        <translation>O código-fonte ainda não foi baixado, por isso o TensorFlow %1 não está confirmado. Quando este aplicativo foi feito, o upstream tinha configurações para %2.</translation>
    </message>
    <message>
        <source>Download the source to know now. A run downloads it and checks again first.</source>
        <translation>Baixe o código-fonte para saber agora. Uma execução começa por baixá-lo e conferir de novo.</translation>
    </message>
    <message>
        <source>AMD publishes a zentf wheel for TensorFlow %1.</source>
        <translation>A AMD publica um wheel do zentf para o TensorFlow %1.</translation>
    </message>
    <message>
        <source>No published zentf wheel is known for TensorFlow %1; there are wheels for %2.</source>
        <translation>Não se conhece nenhum wheel publicado do zentf para o TensorFlow %1; há wheels para %2.</translation>
    </message>
    <message>
        <source>A newer one may exist. pip will tell within a minute.</source>
        <translation>Pode existir um mais novo. O pip dirá em até um minuto.</translation>
    </message>
    <message>
        <source>Choose one of those, or build from source.</source>
        <translation>Escolha uma dessas versões ou compile do código-fonte.</translation>
    </message>
    <message>
        <source>%1 has no configure script, so the build will fail.</source>
        <translation>%1 não tem o script configure, por isso a compilação falhará.</translation>
    </message>
    <message>
        <source>Choose the top folder of a complete checkout.</source>
        <translation>Escolha a pasta raiz de um checkout completo.</translation>
    </message>
    <message>
        <source>TensorFlow release</source>
        <translation>Versão do TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow %1 was never published, so pip will probably not find it.</source>
        <translation>O TensorFlow %1 nunca foi publicado, por isso o pip provavelmente não o encontrará.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Working time</source>
        <translation>Tempo de trabalho</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidência</translation>
    </message>
    <message>
        <source>To use it from %1</source>
        <translation>Para usar em %1</translation>
    </message>
    <message>
        <source>Checks before the build</source>
        <translation>Checagens antes da compilação</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Save this as a file and give it to &quot;tfbuild run&quot; to repeat the build.</source>
        <translation>Salve isto em um arquivo e passe-o para &quot;tfbuild run&quot; para repetir a compilação.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>There is no report format &quot;%1&quot;. Use one of: %2.</source>
        <translation>Não existe o formato de relatório &quot;%1&quot;. Use um destes: %2.</translation>
    </message>
    <message>
        <source>First copy %1 to %2 on this machine.</source>
        <translation>Primeiro copie %1 para %2 nesta máquina.</translation>
    </message>
    <message>
        <source>Skipped if the workspace is already set up for: %1</source>
        <translation>Ignorado se o workspace já estiver preparado para: %1</translation>
    </message>
    <message>
        <source>The app first sends %1 to %2</source>
        <translation>Antes, o aplicativo envia %1 para %2</translation>
    </message>
    <message>
        <source>The app first writes %1</source>
        <translation>Antes, o aplicativo grava %1</translation>
    </message>
    <message numerus="yes">
        <source>The app first writes %n file(s)</source>
        <translation>
            <numerusform>Antes, o aplicativo grava %n arquivo</numerusform>
            <numerusform>Antes, o aplicativo grava %n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported by TF Build Assistant. Exit status: 0 proven, 1 a step failed, 3 STOP.</source>
        <translation>Exportado pelo TF Build Assistant. Status de saída: 0 comprovado, 1 um passo falhou, 3 STOP.</translation>
    </message>
    <message>
        <source>Every step has these variables</source>
        <translation>Todos os passos têm estas variáveis</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder.</source>
        <translation>%1 já existe. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>%1 has changed since the run made it. Start the build again.</source>
        <translation>%1 mudou desde que a execução o criou. Inicie a compilação de novo.</translation>
    </message>
    <message>
        <source>Cannot create %1. Set TFBUILD_HOME to a folder that you can write to.</source>
        <translation>Não foi possível criar %1. Defina TFBUILD_HOME como uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>This run offers no change to apply. Mend the cause yourself, then resume it.</source>
        <translation>Esta execução não oferece nenhuma alteração a aplicar. Corrija a causa você mesmo e depois retome-a.</translation>
    </message>
    <message>
        <source>Name the folder to build in: --folder DIR</source>
        <translation>Indique a pasta onde compilar: --folder DIR</translation>
    </message>
    <message>
        <source>The change that this run offers takes no folder. Leave --folder out.</source>
        <translation>A alteração que esta execução oferece não usa pasta. Omita --folder.</translation>
    </message>
    <message>
        <source>The run is in %1 already. Choose another folder.</source>
        <translation>A execução já está em %1. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>This run is still going. Follow it, or cancel it first.</source>
        <translation>Esta execução ainda está em andamento. Acompanhe-a ou cancele-a primeiro.</translation>
    </message>
    <message>
        <source>This run succeeded, so there is nothing to resume.</source>
        <translation>Esta execução foi concluída com sucesso, então não há nada a retomar.</translation>
    </message>
    <message>
        <source>This run&apos;s journal cannot be read. Start a new run from %1.</source>
        <translation>Não foi possível ler o diário desta execução. Inicie uma nova execução a partir de %1.</translation>
    </message>
    <message>
        <source>The runner is started by the app. Use &quot;tfbuild resume&quot;.</source>
        <translation>O executor é iniciado pelo aplicativo. Use &quot;tfbuild resume&quot;.</translation>
    </message>
    <message>
        <source>Downloading the source</source>
        <translation>Baixando o código-fonte</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>The copy from an earlier download is used. %1</source>
        <translation>Será usada a cópia de um download anterior. %1</translation>
    </message>
    <message>
        <source>Checking this machine</source>
        <translation>Conferindo esta máquina</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Conferindo %1</translation>
    </message>
    <message>
        <source>There is no run %1. &quot;tfbuild runs&quot; lists them.</source>
        <translation>Não existe a execução %1. &quot;tfbuild runs&quot; lista as execuções.</translation>
    </message>
    <message>
        <source>Several runs match %1. &quot;tfbuild runs&quot; lists their full ids.</source>
        <translation>Várias execuções correspondem a %1. &quot;tfbuild runs&quot; lista os IDs completos.</translation>
    </message>
    <message>
        <source>A newer release made this run, and this one cannot read it.</source>
        <translation>Esta execução foi criada por uma versão mais nova, e a atual não consegue lê-la.</translation>
    </message>
    <message>
        <source>Update TF Build Assistant.</source>
        <translation>Atualize o TF Build Assistant.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompida</translation>
    </message>
    <message>
        <source>Activation script</source>
        <translation>Script de ativação</translation>
    </message>
    <message>
        <source>Java package</source>
        <translation>Pacote Java</translation>
    </message>
    <message>
        <source>conda recipe</source>
        <translation>Receita conda</translation>
    </message>
    <message>
        <source>Local conda channel</source>
        <translation>Canal conda local</translation>
    </message>
    <message>
        <source>Benchmark figures</source>
        <translation>Números do benchmark</translation>
    </message>
    <message>
        <source>The process that supervised this run ended unexpectedly.</source>
        <translation>O processo que supervisionava esta execução terminou inesperadamente.</translation>
    </message>
    <message>
        <source>Built, not verified</source>
        <translation>Compilado, não verificado</translation>
    </message>
    <message>
        <source>This is on %1.</source>
        <translation>Isto está em %1.</translation>
    </message>
    <message>
        <source>STOP: %1</source>
        <translation>STOP: %1</translation>
    </message>
    <message>
        <source>Still running.</source>
        <translation>Ainda em andamento.</translation>
    </message>
    <message>
        <source>Still running. Nothing is proven yet.</source>
        <translation>Ainda em andamento. Nada foi comprovado até agora.</translation>
    </message>
    <message>
        <source>You cancelled this run.</source>
        <translation>Você cancelou esta execução.</translation>
    </message>
    <message>
        <source>Resume it whenever you like: finished work is kept.</source>
        <translation>Retome-a quando quiser: o trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>The workspace %1 is in use by another run (%2).</source>
        <translation>O workspace %1 está em uso por outra execução (%2).</translation>
    </message>
    <message>
        <source>Wait for that run or cancel it, then resume this one.</source>
        <translation>Aguarde essa execução ou cancele-a e depois retome esta.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. Set TFBUILD_HOME to a folder of yours on a local disk.</source>
        <translation>Não foi possível bloquear %1: %2. Defina TFBUILD_HOME como uma pasta sua em um disco local.</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; was killed from outside.</source>
        <translation>O passo &quot;%1&quot; foi encerrado à força externamente.</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; was ended by a signal: %2.</source>
        <translation>O passo &quot;%1&quot; foi encerrado por um sinal: %2.</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; failed with exit status %2.</source>
        <translation>O passo &quot;%1&quot; falhou com o status de saída %2.</translation>
    </message>
    <message>
        <source>No line of its output says why. Read the end of the log, mend the cause, then resume.</source>
        <translation>Nenhuma linha da saída diz o motivo. Leia o fim do log, corrija a causa e depois retome.</translation>
    </message>
    <message>
        <source>Sending %1: %2%</source>
        <translation>Enviando %1: %2%</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Cancelando</translation>
    </message>
    <message>
        <source>Compiled files that builds share. Without them, a new workspace compiles everything.</source>
        <translation>Arquivos compilados que as compilações compartilham. Sem eles, um novo workspace compila tudo.</translation>
    </message>
    <message>
        <source>Downloads that builds share. Without them, they are downloaded again.</source>
        <translation>Downloads que as compilações compartilham. Se excluídos, são baixados de novo.</translation>
    </message>
    <message>
        <source>Bazel, built from source. Building it again takes an hour or two.</source>
        <translation>O Bazel, compilado do código-fonte. Compilá-lo de novo leva uma ou duas horas.</translation>
    </message>
    <message>
        <source>Files sent from your machine. They are sent again when needed.</source>
        <translation>Arquivos enviados da sua máquina. São enviados de novo quando necessário.</translation>
    </message>
    <message>
        <source>Cannot write in %1. Check its permissions.</source>
        <translation>Não foi possível gravar em %1. Confira as permissões.</translation>
    </message>
    <message>
        <source>There is no cache or workspace named &quot;%1&quot;. &quot;tfbuild storage&quot; lists them.</source>
        <translation>Não existe cache nem workspace chamado &quot;%1&quot;. &quot;tfbuild storage&quot; lista os existentes.</translation>
    </message>
    <message>
        <source>A build is using %1. Wait for it, or cancel it.</source>
        <translation>Uma compilação está usando %1. Aguarde-a ou cancele-a.</translation>
    </message>
    <message>
        <source>Cannot read the git repository %1: %2.</source>
        <translation>Não foi possível ler o repositório git %1: %2.</translation>
    </message>
    <message>
        <source>It is part of a SavedModel, whose weights are in other files.</source>
        <translation>Ele faz parte de um SavedModel, cujos pesos estão em outros arquivos.</translation>
    </message>
    <message>
        <source>It is not a TensorFlow graph.</source>
        <translation>Não é um grafo do TensorFlow.</translation>
    </message>
    <message>
        <source>It has more than a million nodes.</source>
        <translation>Ele tem mais de um milhão de nós.</translation>
    </message>
    <message>
        <source>Use a smaller model.</source>
        <translation>Use um modelo menor.</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>Ele está truncado ou danificado.</translation>
    </message>
    <message>
        <source>Download or save it again.</source>
        <translation>Baixe-o ou salve-o de novo.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Não foi possível lê-lo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>Correct the path, or leave it empty for the built-in network.</source>
        <translation>Corrija o caminho ou deixe-o vazio para usar a rede embutida.</translation>
    </message>
    <message>
        <source>It is larger than the 2 GiB that a graph can be.</source>
        <translation>Ele ultrapassa os 2 GiB que um grafo pode ter.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>O download foi cancelado.</translation>
    </message>
    <message>
        <source>wherever it stands</source>
        <translation>onde quer que apareça</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>no início</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>no fim</translation>
    </message>
    <message>
        <source>each statement that holds one of these becomes a comment</source>
        <translation>cada instrução que contém um destes vira comentário</translation>
    </message>
    <message>
        <source>%1 is not a unified diff. Make one with &quot;git diff&quot; in the top folder of the source.</source>
        <translation>%1 não é um diff unificado. Crie um com &quot;git diff&quot; na pasta raiz do código-fonte.</translation>
    </message>
    <message>
        <source>%1 holds a password or token, which would end up in scripts and reports. Remove it.</source>
        <translation>%1 contém uma senha ou um token, que iria parar em scripts e relatórios. Remova esse dado.</translation>
    </message>
    <message>
        <source>The source has no branch, tag or commit named %1. It has: %2.</source>
        <translation>O código-fonte não tem branch, tag nem commit com o nome %1. Ele tem: %2.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. If it is an archive, unpack it.</source>
        <translation>%1 é um arquivo, não uma pasta. Se for um arquivo compactado, descompacte-o.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>Você não tem permissão para ler %1.</translation>
    </message>
    <message>
        <source>%1 has no git history, so it has no ref %2. Leave the ref empty.</source>
        <translation>%1 não tem histórico git, portanto não tem a ref %2. Deixe a ref vazia.</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>O que fazer: %1</translation>
    </message>
    <message>
        <source>&quot;tfbuild rules&quot; lists %1 more.</source>
        <translation>&quot;tfbuild rules&quot; lista mais %1.</translation>
    </message>
    <message>
        <source>Each dot is a repeat.</source>
        <translation>Cada ponto é uma repetição.</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Fazer esta alteração</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that it has room.</source>
        <translation>Não foi possível gravar em %1. Confira se há espaço.</translation>
    </message>
    <message>
        <source>This log unpacks to more than the window&apos;s limit of 8 GiB. Use &quot;tfbuild explain&quot;.</source>
        <translation>Descompactado, este log ultrapassa o limite de 8 GiB da janela. Use &quot;tfbuild explain&quot;.</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Lendo o log…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Open another log…</source>
        <translation>Abrir &amp;outro log…</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>Log colado</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>Linhas: %L1</translation>
    </message>
    <message>
        <source>This log cannot be read</source>
        <translation>Não foi possível ler este log</translation>
    </message>
    <message>
        <source>Drop another log here, paste its text, or open it with the button below.</source>
        <translation>Solte outro log aqui, cole o texto dele ou abra-o com o botão abaixo.</translation>
    </message>
    <message>
        <source>The log goes on past this error, so it is not why the build failed, if it did.</source>
        <translation>O log continua depois deste erro, então, se a compilação falhou, não foi por causa dele.</translation>
    </message>
    <message>
        <source>No rule recognises this error.</source>
        <translation>Nenhuma regra reconhece este erro.</translation>
    </message>
    <message>
        <source>Where: %1</source>
        <translation>Onde: %1</translation>
    </message>
    <message>
        <source>Findings (F8 for the next)</source>
        <translation>Achados (F8 para o próximo)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Lines it rests on</source>
        <translation>Linhas em que se baseia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy this finding with its lines, for a bug report</source>
        <translation>Copiar este achado com suas linhas, para um relatório de bug</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Código-fonte: %1</translation>
    </message>
    <message>
        <source>&amp;Use this pair</source>
        <translation>U&amp;sar este par</translation>
    </message>
    <message>
        <source>TensorFlow versions against CUDA toolkits</source>
        <translation>Versões do TensorFlow por toolkit CUDA</translation>
    </message>
    <message>
        <source>Choose a cell to see the reason.</source>
        <translation>Escolha uma célula para ver o motivo.</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Pesquisar no log</translation>
    </message>
    <message>
        <source>Search the log (Ctrl+F)</source>
        <translation>Pesquisar no log (Ctrl+F)</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>Linhas a mostrar</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Todas as linhas</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Avisos e erros</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Stage to show</source>
        <translation>Etapa a mostrar</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Todas as etapas</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Ocorrência anterior (Shift+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Próxima ocorrência (F3)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Pesquisando…</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Ocorrências: %L1</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Log da compilação</translation>
    </message>
    <message>
        <source>&amp;Copy lines</source>
        <translation>&amp;Copiar linhas</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Selecionar &amp;tudo</translation>
    </message>
    <message>
        <source>&amp;Open the log file</source>
        <translation>&amp;Abrir o arquivo de log</translation>
    </message>
    <message>
        <source>(Only the first %L1 lines were copied.)</source>
        <translation>(Só as primeiras %L1 linhas foram copiadas.)</translation>
    </message>
    <message>
        <source>No line passes this filter.</source>
        <translation>Nenhuma linha passa por este filtro.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>%L1 of %L2 actions known so far</source>
        <translation>%L1 de %L2 ações conhecidas até agora</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 há %2</translation>
    </message>
    <message>
        <source>Elapsed %1</source>
        <translation>Decorrido: %1</translation>
    </message>
    <message>
        <source>about %1 min of compiling left</source>
        <translation>cerca de %1 min para terminar de compilar</translation>
    </message>
    <message>
        <source>Memory %1 of %2</source>
        <translation>Memória: %1 de %2</translation>
    </message>
    <message>
        <source>Disk %1 free</source>
        <translation>Disco: %1 livres</translation>
    </message>
    <message>
        <source>Processor %1% busy</source>
        <translation>Processador: %1% em uso</translation>
    </message>
    <message>
        <source>Fetch it from %1…</source>
        <translation>Buscar em %1…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Escolha uma pasta</translation>
    </message>
    <message>
        <source>%1, SHA-256 %2</source>
        <translation>%1, SHA-256 %2</translation>
    </message>
    <message>
        <source>None: the run did not get as far as a proof.</source>
        <translation>Nenhuma: a execução não chegou a uma comprovação.</translation>
    </message>
    <message>
        <source>From the checks before the build</source>
        <translation>Das checagens antes da compilação</translation>
    </message>
    <message>
        <source>Open the run&apos;s folder</source>
        <translation>Abrir a pasta da execução</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>Re&amp;sultado</translation>
    </message>
    <message>
        <source>Use from %1</source>
        <translation>Usar em %1</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>&amp;Benchmark</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>&amp;Cancel the build</source>
        <translation>&amp;Cancelar a compilação</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Retomar</translation>
    </message>
    <message>
        <source>A&amp;pply and resume…</source>
        <translation>A&amp;plicar e retomar…</translation>
    </message>
    <message>
        <source>&amp;Export report…</source>
        <translation>&amp;Exportar relatório…</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Exportar relatório</translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation>&amp;Todas as execuções</translation>
    </message>
    <message>
        <source>You can close this window: the build goes on.</source>
        <translation>Você pode fechar esta janela: a compilação continua.</translation>
    </message>
    <message>
        <source>Run %1, %2</source>
        <translation>Execução %1, %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The build itself is proven and ready to use. Only its benchmark is unfinished.</source>
        <translation>A compilação em si está comprovada e pronta para uso. Só o benchmark não terminou.</translation>
    </message>
    <message>
        <source>Apply and resume: %1</source>
        <translation>Aplicar e retomar: %1</translation>
    </message>
    <message>
        <source>Choose the folder to build in</source>
        <translation>Escolha a pasta onde compilar</translation>
    </message>
    <message>
        <source>Apply and resume?</source>
        <translation>Aplicar e retomar?</translation>
    </message>
    <message>
        <source>The change to this run&apos;s profile:</source>
        <translation>A alteração no perfil desta execução:</translation>
    </message>
    <message>
        <source>Apply and resume</source>
        <translation>Aplicar e retomar</translation>
    </message>
    <message>
        <source>Cancel the build?</source>
        <translation>Cancelar a compilação?</translation>
    </message>
    <message>
        <source>You can resume it later. What is being compiled right now will start again.</source>
        <translation>Você pode retomá-la depois. O que está sendo compilado agora será reiniciado.</translation>
    </message>
    <message>
        <source>Cancel the build</source>
        <translation>Cancelar a compilação</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>Continuar compilando</translation>
    </message>
    <message>
        <source>This is the first connection to this machine. Compare the fingerprint with one from its administrator.</source>
        <translation>Esta é a primeira conexão com esta máquina. Compare a impressão digital com a fornecida pelo administrador dela.</translation>
    </message>
    <message>
        <source>Trust this machine?</source>
        <translation>Confiar nesta máquina?</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Confiar</translation>
    </message>
    <message>
        <source>Log in to the build machine</source>
        <translation>Entrar na máquina de compilação</translation>
    </message>
    <message>
        <source>It goes to ssh, and is not stored.</source>
        <translation>O que você digitar vai para o ssh e não é armazenado.</translation>
    </message>
    <message>
        <source>No runs yet. Builds will be listed here, and keep going when you close the window.
On a new machine, start with the practice build.</source>
        <translation>Nenhuma execução ainda. As compilações aparecem aqui e continuam quando você fecha a janela.
Em uma máquina nova, comece pela compilação de treino.</translation>
    </message>
    <message>
        <source>&amp;Open the run</source>
        <translation>A&amp;brir a execução</translation>
    </message>
    <message>
        <source>&amp;Practice build</source>
        <translation>Compilação de &amp;treino</translation>
    </message>
    <message>
        <source>Open a p&amp;rofile</source>
        <translation>Abrir um &amp;perfil</translation>
    </message>
    <message>
        <source>Start from answers that you or a colleague saved.</source>
        <translation>Comece com respostas que você ou um colega salvou.</translation>
    </message>
    <message>
        <source>&amp;Explain a log</source>
        <translation>&amp;Explicar um log</translation>
    </message>
    <message>
        <source>Find out why a build failed. Open its log, drop it here or paste it.</source>
        <translation>Descubra por que uma compilação falhou. Abra o log, solte-o aqui ou cole-o.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Checks your machine, runs the build, and proves that the result works.</source>
        <translation>Confere sua máquina, executa a compilação e comprova que o resultado funciona.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Esta máquina</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Ex&amp;cluir…</translation>
    </message>
    <message>
        <source>Caches and workspaces</source>
        <translation>Caches e workspaces</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>O que é</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <translation>%1 no total.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>Isso libera %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Escolha um arquivo</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Não deu certo</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>&amp;Start the build</source>
        <translation>&amp;Iniciar a compilação</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>GPU and CUDA</source>
        <translation>GPU e CUDA</translation>
    </message>
    <message>
        <source>Leave a field empty, and the app chooses what works with the rest.</source>
        <translation>Deixe um campo vazio, e o aplicativo escolhe o que funciona com o resto.</translation>
    </message>
    <message>
        <source>With these choices</source>
        <translation>Com estas escolhas</translation>
    </message>
    <message>
        <source>nvcc, from the toolkit</source>
        <translation>nvcc, do toolkit</translation>
    </message>
    <message>
        <source>clang, whichever suits</source>
        <translation>clang, o que for adequado</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>P&amp;laca</translation>
    </message>
    <message>
        <source>Compute ca&amp;pability</source>
        <translation>&amp;Capacidade de computação</translation>
    </message>
    <message>
        <source>The card&apos;s generation, such as 12.0 or sm_120. It is not a CUDA version.</source>
        <translation>A geração da placa, como 12.0 ou sm_120. Não é uma versão do CUDA.</translation>
    </message>
    <message>
        <source>CUDA &amp;toolkit</source>
        <translation>&amp;Toolkit CUDA</translation>
    </message>
    <message>
        <source>cu&amp;DNN</source>
        <translation>cu&amp;DNN</translation>
    </message>
    <message>
        <source>&amp;GPU compiler</source>
        <translation>Compilador da &amp;GPU</translation>
    </message>
    <message>
        <source>The stock wheel may do. Trying it takes minutes, and a build takes hours.</source>
        <translation>O wheel oficial pode bastar. Testá-lo leva minutos, e uma compilação leva horas.</translation>
    </message>
    <message>
        <source>The stock wheel will be installed in a new environment, and tried on this machine&apos;s GPU.</source>
        <translation>O wheel oficial será instalado em um novo ambiente e testado na GPU desta máquina.</translation>
    </message>
    <message>
        <source>Try the &amp;stock wheel first</source>
        <translation>Testar antes o wheel &amp;oficial</translation>
    </message>
    <message>
        <source>Build from &amp;source</source>
        <translation>Compilar do código-&amp;fonte</translation>
    </message>
    <message>
        <source>Name the one that will run it, such as RTX 5080</source>
        <translation>Indique a que será usada, como RTX 5080</translation>
    </message>
    <message>
        <source>This machine&apos;s: %1</source>
        <translation>Desta máquina: %1</translation>
    </message>
    <message>
        <source>How will you use it?</source>
        <translation>Como você vai usá-lo?</translation>
    </message>
    <message>
        <source>Each language that you tick gets its own proof.</source>
        <translation>Cada linguagem marcada tem sua própria comprovação.</translation>
    </message>
    <message>
        <source>Batch si&amp;ze</source>
        <translation>Tamanho do &amp;lote</translation>
    </message>
    <message>
        <source>For your model and for the benchmark.</source>
        <translation>Para o seu modelo e para o benchmark.</translation>
    </message>
    <message>
        <source>Benchmar&amp;k</source>
        <translation>Benchmar&amp;k</translation>
    </message>
    <message>
        <source>Time it against stock TensorFlow</source>
        <translation>Comparar o tempo com o TensorFlow oficial</translation>
    </message>
    <message>
        <source>Takes a few minutes, and tunes the activation script for this machine.</source>
        <translation>Leva alguns minutos e ajusta o script de ativação para esta máquina.</translation>
    </message>
    <message>
        <source>&amp;Python: a wheel, installed in a new environment</source>
        <translation>P&amp;ython: um wheel, instalado em um novo ambiente</translation>
    </message>
    <message>
        <source>&amp;C++: a folder with the plug-in and TensorFlow&apos;s libraries</source>
        <translation>&amp;C++: uma pasta com o plug-in e as bibliotecas do TensorFlow</translation>
    </message>
    <message>
        <source>&amp;Java: a folder with the plug-in and TensorFlow-Java</source>
        <translation>&amp;Java: uma pasta com o plug-in e o TensorFlow-Java</translation>
    </message>
    <message>
        <source>J&amp;DK from</source>
        <translation>Origem do J&amp;DK</translation>
    </message>
    <message>
        <source>JAVA_HOME if it is set, else PATH</source>
        <translation>JAVA_HOME, se definida; senão, PATH</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>Source c&amp;lone</source>
        <translation>Clone do código-&amp;fonte</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Não é necessário</translation>
    </message>
    <message>
        <source>Of tensorflow/java, for a version that the app does not know.</source>
        <translation>De tensorflow/java, para uma versão que o aplicativo não conhece.</translation>
    </message>
    <message>
        <source>Its branch or &amp;tag</source>
        <translation>Branch ou &amp;tag dele</translation>
    </message>
    <message>
        <source>The one that matches TensorFlow</source>
        <translation>O que corresponde ao TensorFlow</translation>
    </message>
    <message>
        <source>Your &amp;model</source>
        <translation>Seu &amp;modelo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>&amp;Input nodes</source>
        <translation>Nós de &amp;entrada</translation>
    </message>
    <message>
        <source>Automatic, or NAME, or NAME=32x224x224x3</source>
        <translation>Automático, NAME ou NAME=32x224x224x3</translation>
    </message>
    <message>
        <source>&amp;Output nodes</source>
        <translation>Nós de &amp;saída</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Pr&amp;ecision</source>
        <translation>Prec&amp;isão</translation>
    </message>
    <message>
        <source>&amp;Repeats</source>
        <translation>&amp;Repetições</translation>
    </message>
    <message>
        <source>BF16 (not on this processor)</source>
        <translation>BF16 (não neste processador)</translation>
    </message>
    <message>
        <source>One for each physical core (%1)</source>
        <translation>Uma por núcleo físico (%1)</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>Onde compilar</translation>
    </message>
    <message>
        <source>The app never installs system packages. Where one is missing, it shows the command.</source>
        <translation>O aplicativo nunca instala pacotes do sistema. Quando falta um, ele mostra o comando.</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>Conferir de &amp;novo</translation>
    </message>
    <message>
        <source>As detected</source>
        <translation>Conforme detectado</translation>
    </message>
    <message>
        <source>Debian or Ubuntu</source>
        <translation>Debian ou Ubuntu</translation>
    </message>
    <message>
        <source>RHEL, AlmaLinux, Rocky or Fedora</source>
        <translation>RHEL, AlmaLinux, Rocky ou Fedora</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Outra</translation>
    </message>
    <message>
        <source>&amp;OS family</source>
        <translation>&amp;Família do SO</translation>
    </message>
    <message>
        <source>Submit the heavy steps to &amp;Slurm</source>
        <translation>Enviar os passos pesados ao &amp;Slurm</translation>
    </message>
    <message>
        <source>Build &amp;machine</source>
        <translation>&amp;Máquina de compilação</translation>
    </message>
    <message>
        <source>Connec&amp;t</source>
        <translation>Conec&amp;tar</translation>
    </message>
    <message>
        <source>A host of your ssh config, or USER@NAME</source>
        <translation>Um host da sua configuração do ssh ou USER@NAME</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>O padrão do cluster</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>Part&amp;ição</translation>
    </message>
    <message>
        <source>Acco&amp;unt</source>
        <translation>&amp;Conta</translation>
    </message>
    <message>
        <source>Time &amp;limit</source>
        <translation>&amp;Limite de tempo</translation>
    </message>
    <message>
        <source>&amp;Cores</source>
        <translation>Núcle&amp;os</translation>
    </message>
    <message>
        <source>Memor&amp;y</source>
        <translation>M&amp;emória</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>&amp;GPUs</translation>
    </message>
    <message>
        <source>Mo&amp;dules</source>
        <translation>Mó&amp;dulos</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Examinando esta máquina…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando a %1…</translation>
    </message>
    <message>
        <source>The build cannot work as things are.</source>
        <translation>Do jeito que está, a compilação não pode funcionar.</translation>
    </message>
    <message>
        <source>Apply the fixes below and check again. Or go on: another option, such as the published wheel, may not need them.</source>
        <translation>Aplique as correções abaixo e confira de novo. Ou prossiga: outra opção, como o wheel publicado, pode não precisar delas.</translation>
    </message>
    <message>
        <source>Nothing here stops the build, but read the warnings.</source>
        <translation>Nada aqui impede a compilação, mas leia os avisos.</translation>
    </message>
    <message>
        <source>Nothing here stops the build.</source>
        <translation>Nada aqui impede a compilação.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>The defaults suit this machine.</source>
        <translation>Os padrões são adequados para esta máquina.</translation>
    </message>
    <message>
        <source>&amp;Advanced</source>
        <translation>Ava&amp;nçado</translation>
    </message>
    <message>
        <source>With these options</source>
        <translation>Com estas opções</translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation>Compilar do código-fonte</translation>
    </message>
    <message>
        <source>Install the published package</source>
        <translation>Instalar o pacote publicado</translation>
    </message>
    <message>
        <source>The published package takes minutes; the source can take hours. Both are put to the same proof.</source>
        <translation>O pacote publicado leva minutos; o código-fonte pode levar horas. Ambos passam pela mesma comprovação.</translation>
    </message>
    <message>
        <source>&amp;Python version</source>
        <translation>Versão do P&amp;ython</translation>
    </message>
    <message>
        <source>It gets a new environment. Yours are left alone.</source>
        <translation>Um novo ambiente é criado. Os seus ficam intactos.</translation>
    </message>
    <message>
        <source>Parallel &amp;jobs</source>
        <translation>&amp;Jobs paralelos</translation>
    </message>
    <message>
        <source>Each compiler needs 2 to 3 GiB of memory.</source>
        <translation>Cada compilador precisa de 2 a 3 GiB de memória.</translation>
    </message>
    <message>
        <source>&amp;Optimisation flags</source>
        <translation>Flags de &amp;otimização</translation>
    </message>
    <message>
        <source>Given to the compiler for the code that runs on the processor.</source>
        <translation>Passadas ao compilador para o código que roda no processador.</translation>
    </message>
    <message>
        <source>Also run the test s&amp;uite: 36 checks, a minute or two</source>
        <translation>Executar também a &amp;suíte de testes: 36 checagens, um ou dois minutos</translation>
    </message>
    <message>
        <source>conda if there is one, else a venv</source>
        <translation>conda, se houver; senão, um venv</translation>
    </message>
    <message>
        <source>conda, mamba or micromamba</source>
        <translation>conda, mamba ou micromamba</translation>
    </message>
    <message>
        <source>A venv</source>
        <translation>Um venv</translation>
    </message>
    <message>
        <source>The first that suits</source>
        <translation>O primeiro que servir</translation>
    </message>
    <message>
        <source>conda-forge</source>
        <translation>conda-forge</translation>
    </message>
    <message>
        <source>The official release</source>
        <translation>A versão oficial</translation>
    </message>
    <message>
        <source>Its source, built here</source>
        <translation>O código-fonte, compilado aqui</translation>
    </message>
    <message>
        <source>PATH, unless it is too old</source>
        <translation>PATH, se não for antigo demais</translation>
    </message>
    <message>
        <source>Treat compiler warnings as errors, as upstream does</source>
        <translation>Tratar avisos do compilador como erros, como faz o upstream</translation>
    </message>
    <message>
        <source>Offline &amp;sources</source>
        <translation>&amp;Fontes offline</translation>
    </message>
    <message>
        <source>For a machine without internet: a folder of archives and git mirrors.</source>
        <translation>Para uma máquina sem internet: uma pasta com arquivos compactados e espelhos git.</translation>
    </message>
    <message>
        <source>&amp;Workspace folder</source>
        <translation>Pasta do &amp;workspace</translation>
    </message>
    <message>
        <source>The app&apos;s own, in the home folder</source>
        <translation>A do aplicativo, na pasta pessoal</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>A&amp;mbiente</translation>
    </message>
    <message>
        <source>&amp;gcc from</source>
        <translation>Origem do &amp;gcc</translation>
    </message>
    <message>
        <source>Ba&amp;zel from</source>
        <translation>Origem do Ba&amp;zel</translation>
    </message>
    <message>
        <source>More Bazel f&amp;lags</source>
        <translation>Mais f&amp;lags do Bazel</translation>
    </message>
    <message>
        <source>Share between runs</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Compiled files</source>
        <translation>Arquivos compilados</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>&amp;Remote cache</source>
        <translation>Cache &amp;remoto</translation>
    </message>
    <message>
        <source>None, or https://… or grpcs://…</source>
        <translation>Nenhum, https://… ou grpcs://…</translation>
    </message>
    <message>
        <source>Upload what is compiled here</source>
        <translation>Enviar o que for compilado aqui</translation>
    </message>
    <message>
        <source>Remote e&amp;xecutor</source>
        <translation>&amp;Executor remoto</translation>
    </message>
    <message>
        <source>None, or grpcs://…</source>
        <translation>Nenhum ou grpcs://…</translation>
    </message>
    <message>
        <source>&amp;Token file</source>
        <translation>Arquivo do &amp;token</translation>
    </message>
    <message>
        <source>On the build machine. Only Bazel reads it, so the token is in no log or report.</source>
        <translation>Na máquina de compilação. Só o Bazel o lê, então o token não aparece em nenhum log ou relatório.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automático (%1)</translation>
    </message>
    <message>
        <source>They are applied to the app&apos;s copy of the source, never to yours.</source>
        <translation>Eles são aplicados à cópia do código-fonte feita pelo aplicativo, nunca à sua.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Real file</source>
        <translation>Arquivo real</translation>
    </message>
    <message>
        <source>The patch&apos;s changes</source>
        <translation>As alterações do patch</translation>
    </message>
    <message>
        <source>&amp;Add a patch of your own…</source>
        <translation>A&amp;dicionar um patch seu…</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Conferido</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Não conferido</translation>
    </message>
    <message>
        <source>Add a patch</source>
        <translation>Adicionar um patch</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>Patches (*.patch *.diff);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Every check, and the exact commands of each stage.</source>
        <translation>Todas as checagens e os comandos exatos de cada etapa.</translation>
    </message>
    <message>
        <source>&amp;Export script…</source>
        <translation>&amp;Exportar script…</translation>
    </message>
    <message>
        <source>Export script</source>
        <translation>Exportar script</translation>
    </message>
    <message>
        <source>Save &amp;profile…</source>
        <translation>&amp;Salvar perfil…</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Salvar perfil</translation>
    </message>
    <message>
        <source>The commands show here once nothing is a STOP.</source>
        <translation>Os comandos aparecem aqui quando não houver mais nenhum STOP.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Conferindo…</translation>
    </message>
    <message numerus="yes">
        <source>Ready, with %n warning(s): %1</source>
        <translation>
            <numerusform>Pronto, com %n aviso: %1</numerusform>
            <numerusform>Pronto, com %n avisos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: %1</source>
        <translation>Pronto: %1</translation>
    </message>
    <message>
        <source>Install TensorFlow 2.21 from the &amp;ufcg-ibm conda channel</source>
        <translation>Instalar o TensorFlow 2.21 do &amp;canal conda ufcg-ibm</translation>
    </message>
    <message>
        <source>Minutes. It is the build of the team that found these patches.</source>
        <translation>Minutos. É a compilação da equipe que descobriu estes patches.</translation>
    </message>
    <message>
        <source>Install TensorFlow 2.14.1 from &amp;RocketCE</source>
        <translation>Instalar o TensorFlow 2.14.1 do &amp;RocketCE</translation>
    </message>
    <message>
        <source>Minutes. It lacks Keras 3 and NumPy 2.</source>
        <translation>Minutos. Não tem Keras 3 nem NumPy 2.</translation>
    </message>
    <message>
        <source>Build TensorFlow 2.21 from &amp;source</source>
        <translation>Compilar o TensorFlow 2.21 do código-&amp;fonte</translation>
    </message>
    <message>
        <source>5 to 10 hours, Bazel included. For your own flags or changes.</source>
        <translation>De 5 a 10 horas, incluindo o Bazel. Para usar suas próprias flags ou alterações.</translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation>Qual caminho?</translation>
    </message>
    <message>
        <source>Each ends with the same test suite. All use only the processor.</source>
        <translation>Todos terminam com a mesma suíte de testes e usam apenas o processador.</translation>
    </message>
    <message>
        <source>Ba&amp;zel version</source>
        <translation>Versão do &amp;Bazel</translation>
    </message>
    <message>
        <source>%1, which the reported build used</source>
        <translation>%1, usada na compilação relatada</translation>
    </message>
    <message>
        <source>The one that the source pins</source>
        <translation>A que o código-fonte fixa</translation>
    </message>
    <message>
        <source>Bazel has no Power9 binary, so it is built first, and kept.</source>
        <translation>O Bazel não tem binário para Power9, por isso é compilado primeiro e guardado.</translation>
    </message>
    <message>
        <source>&amp;Packaging</source>
        <translation>&amp;Empacotamento</translation>
    </message>
    <message>
        <source>Also build a conda package, in a local channel</source>
        <translation>Gerar também um pacote conda, em um canal local</translation>
    </message>
    <message>
        <source>Its recipe is written in any case.</source>
        <translation>A receita dele é gravada de qualquer forma.</translation>
    </message>
    <message>
        <source>More stub &amp;targets</source>
        <translation>Mais alvos de &amp;stub</translation>
    </message>
    <message>
        <source>A stub is an empty stand-in for a download that Power9 cannot use. If the build misses a target, it offers to add it.</source>
        <translation>Um stub é um substituto vazio para um download que o Power9 não pode usar. Se faltar um alvo, a compilação oferece a opção de adicioná-lo.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>não informada</translation>
    </message>
    <message>
        <source>(this source)</source>
        <translation>(este código-fonte)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Choose a folder, or download the source, to see what each of its branches and tags supports.</source>
        <translation>Escolha uma pasta ou baixe o código-fonte para ver a que cada branch e tag dá suporte.</translation>
    </message>
    <message>
        <source>What can be built</source>
        <translation>O que pode ser compilado</translation>
    </message>
    <message>
        <source>Branch or tag</source>
        <translation>Branch ou tag</translation>
    </message>
    <message>
        <source>Has configs for TensorFlow</source>
        <translation>Tem configurações para o TensorFlow</translation>
    </message>
    <message>
        <source>Range in its README</source>
        <translation>Faixa no README</translation>
    </message>
    <message>
        <source>Newest CUDA that it lists</source>
        <translation>CUDA mais novo listado</translation>
    </message>
    <message>
        <source>conda channel</source>
        <translation>Canal conda</translation>
    </message>
    <message>
        <source>Can be built from source</source>
        <translation>Compilável do código-fonte</translation>
    </message>
    <message>
        <source>Keras 3 and NumPy 2</source>
        <translation>Keras 3 e NumPy 2</translation>
    </message>
    <message>
        <source>zentf: AMD&apos;s ZenDNN plug-in for TensorFlow</source>
        <translation>zentf: o plug-in ZenDNN da AMD para o TensorFlow</translation>
    </message>
    <message>
        <source>Practice for zentf: a small plug-in that tests this machine in minutes</source>
        <translation>Treino para o zentf: um pequeno plug-in que testa esta máquina em minutos</translation>
    </message>
    <message>
        <source>TensorFlow for an NVIDIA GPU, Blackwell (RTX 50) included</source>
        <translation>TensorFlow para GPU NVIDIA, incluindo Blackwell (RTX 50)</translation>
    </message>
    <message>
        <source>Practice for a GPU build: one kernel that tests this machine in minutes</source>
        <translation>Treino para compilação com GPU: um kernel que testa esta máquina em minutos</translation>
    </message>
    <message>
        <source>TensorFlow for IBM Power9</source>
        <translation>TensorFlow para IBM Power9</translation>
    </message>
    <message>
        <source>Practice for Power9: the stubs and patches on a small stand-in, on any machine</source>
        <translation>Treino para Power9: os stubs e patches em um pequeno substituto, em qualquer máquina</translation>
    </message>
    <message>
        <source>Which TensorFlow version?</source>
        <translation>Qual versão do TensorFlow?</translation>
    </message>
    <message>
        <source>It decides everything else, so it is checked against the source first.</source>
        <translation>Ela decide todo o resto, por isso é conferida primeiro com o código-fonte.</translation>
    </message>
    <message>
        <source>&amp;What to build</source>
        <translation>O &amp;que compilar</translation>
    </message>
    <message>
        <source>&amp;Source folder or git URL</source>
        <translation>Pasta ou URL git do código-&amp;fonte</translation>
    </message>
    <message>
        <source>Branch, &amp;tag or commit</source>
        <translation>Branch, &amp;tag ou commit</translation>
    </message>
    <message>
        <source>Build with the tf_%1 config, as upstream does (the report records this)</source>
        <translation>Compilar com a configuração tf_%1, como faz o upstream (o relatório registra isso)</translation>
    </message>
    <message>
        <source>Not sure? %1 is the newest with a config.</source>
        <translation>Em dúvida? %1 é a mais nova com configuração.</translation>
    </message>
    <message>
        <source>Downloading the source…</source>
        <translation>Baixando o código-fonte…</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>Lendo o código-fonte…</translation>
    </message>
    <message>
        <source>The built-in practice workspace</source>
        <translation>O workspace de treino embutido</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>Atua&amp;lizar</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Baixar</translation>
    </message>
    <message>
        <source>The source&apos;s current one</source>
        <translation>O atual do código-fonte</translation>
    </message>
    <message>
        <source>The release&apos;s tag</source>
        <translation>A tag da versão</translation>
    </message>
    <message>
        <source>No source is used to install a published package. A later page offers a build from source.</source>
        <translation>Nenhum código-fonte é usado para instalar um pacote publicado. Uma página adiante oferece a compilação do código-fonte.</translation>
    </message>
    <message>
        <source>Name the archive: -o report.zip</source>
        <translation>Dê um nome ao arquivo: -o report.zip</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Não há diferenças.</translation>
    </message>
    <message>
        <source>An id from &quot;tfbuild runs&quot;, the start or end of one, or &quot;last&quot;.</source>
        <translation>Um id de &quot;tfbuild runs&quot;, o início ou o fim de um, ou &quot;last&quot;.</translation>
    </message>
    <message>
        <source>A folder or git URL.</source>
        <translation>Uma pasta ou URL git.</translation>
    </message>
    <message>
        <source>The output of any TensorFlow or Bazel build.</source>
        <translation>A saída de qualquer compilação do TensorFlow ou do Bazel.</translation>
    </message>
    <message>
        <source>A name from &quot;tfbuild storage&quot;.</source>
        <translation>Um nome de &quot;tfbuild storage&quot;.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 a step failed, 2 bad usage or input, 3 STOP, 130 cancelled.</source>
        <translation>Código de saída: 0 tudo certo, 1 um passo falhou, 2 uso ou entrada inválidos, 3 STOP, 130 cancelado.</translation>
    </message>
    <message>
        <source>Build the same commit with the same answers again</source>
        <translation>Compila de novo o mesmo commit, com as mesmas respostas</translation>
    </message>
    <message>
        <source>Show what differed between two runs</source>
        <translation>Mostra o que mudou entre duas execuções</translation>
    </message>
    <message>
        <source>Write a report: html, md, json, junit or zip</source>
        <translation>Grava um relatório: html, md, json, junit ou zip</translation>
    </message>
    <message>
        <source>Build a small stand-in, to test this machine in minutes.</source>
        <translation>Compila um pequeno substituto, para testar esta máquina em minutos.</translation>
    </message>
    <message>
        <source>An ssh destination to use instead of this machine.</source>
        <translation>Um destino ssh a usar no lugar desta máquina.</translation>
    </message>
    <message>
        <source>A branch, tag or commit.</source>
        <translation>Um branch, tag ou commit.</translation>
    </message>
    <message>
        <source>Use these facts, from &quot;tfbuild probe --json&quot;, instead of this machine&apos;s.</source>
        <translation>Usa estes dados, de &quot;tfbuild probe --json&quot;, no lugar dos desta máquina.</translation>
    </message>
    <message>
        <source>Print a bash script that needs nothing of the app.</source>
        <translation>Imprime um script bash que não depende do aplicativo.</translation>
    </message>
    <message>
        <source>The C++ or Java package to verify.</source>
        <translation>O pacote C++ ou Java a verificar.</translation>
    </message>
    <message>
        <source>First make the change that the failure offers.</source>
        <translation>Faz antes a alteração oferecida para a falha.</translation>
    </message>
    <message>
        <source>The folder that holds the workspaces.</source>
        <translation>A pasta que guarda os workspaces.</translation>
    </message>
    <message>
        <source>By default the file&apos;s ending, or html. zip holds the whole log.</source>
        <translation>Por padrão, a extensão do arquivo, ou html. O zip traz o log inteiro.</translation>
    </message>
    <message>
        <source>Also remove the names of users and machines. Secrets are always removed.</source>
        <translation>Remove também os nomes de usuários e máquinas. Segredos são sempre removidos.</translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation>Onde gravar.</translation>
    </message>
    <message>
        <source>One more file of rules.</source>
        <translation>Mais um arquivo de regras.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Imprime um objeto JSON.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Imprime a versão.</translation>
    </message>
    <message>
        <source>Explain a command.</source>
        <translation>Explica um comando.</translation>
    </message>
    <message>
        <source>Test this machine in minutes.</source>
        <translation>Testa esta máquina em minutos.</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Mostra as opções de um comando.</translation>
    </message>
    <message>
        <source>Close the &amp;window</source>
        <translation>Fechar a &amp;janela</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Terms</source>
        <translation>&amp;Termos</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Sobre</translation>
    </message>
    <message>
        <source>What do these terms mean? (F1)</source>
        <translation>O que significam estes termos? (F1)</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s</source>
        <translation>O do &amp;sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when you next open the app. Builds go on meanwhile.</source>
        <translation>O idioma muda na próxima vez que você abrir o aplicativo. As compilações continuam enquanto isso.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt, under the LGPL, and KDE Syntax-Highlighting. It is not a product of Google, AMD, NVIDIA or IBM.</source>
        <translation>Software livre sob a licença MIT. Usa o Qt, sob a LGPL, e o KDE Syntax-Highlighting. Não é um produto do Google, da AMD, da NVIDIA nem da IBM.</translation>
    </message>
    <message>
        <source>The Brazilian Portuguese translation is machine-made.</source>
        <translation>A tradução para o português do Brasil foi feita por máquina.</translation>
    </message>
    <message>
        <source>Memory, of %1. Peak: %2</source>
        <translation>Memória, de %1. Pico: %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Shortened to fit an issue. The HTML report has all of it.</source>
        <translation>Encurtado para caber em uma issue. O relatório HTML traz tudo.</translation>
    </message>
    <message>
        <source>The window makes PDF reports. Open the run there, or print the HTML report.</source>
        <translation>Quem gera relatórios em PDF é a janela. Abra a execução nela ou imprima o relatório HTML.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>O que foi pedido</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalados</translation>
    </message>
    <message>
        <source>Machine and tools</source>
        <translation>Máquina e ferramentas</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Dispensas</translation>
    </message>
    <message>
        <source>A stand-in was built, and the hardware checks were waived.</source>
        <translation>Foi compilado um substituto, e as checagens de hardware foram dispensadas.</translation>
    </message>
    <message>
        <source>A version without a config of its own was allowed.</source>
        <translation>Foi permitida uma versão sem configuração própria.</translation>
    </message>
    <message>
        <source>Compiler warnings did not fail the build.</source>
        <translation>Os avisos do compilador não fizeram a compilação falhar.</translation>
    </message>
    <message>
        <source>Working time: %1.</source>
        <translation>Tempo de trabalho: %1.</translation>
    </message>
    <message>
        <source>Memory and processor are those of the login node, not of the jobs.</source>
        <translation>A memória e o processador são os do nó de login, não os dos jobs.</translation>
    </message>
    <message>
        <source>Cannot make the archive: %1.</source>
        <translation>Não foi possível criar o arquivo: %1.</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>Há uma compilação em andamento</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>The last build like this took %1.</source>
        <translation>A última compilação como esta levou %1.</translation>
    </message>
    <message>
        <source>The last %1 builds like this took from %2 to %3.</source>
        <translation>As últimas %1 compilações como esta levaram de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is not in the app&apos;s folder of runs. Delete it yourself.</source>
        <translation>%1 não está na pasta de execuções do aplicativo. Exclua-a você mesmo.</translation>
    </message>
    <message>
        <source>A step of this run may still be working. Cancel the run first.</source>
        <translation>Um passo desta execução ainda pode estar rodando. Cancele a execução primeiro.</translation>
    </message>
    <message>
        <source>%1, compute capability %2, driver %3</source>
        <translation>%1, capacidade de computação %2, driver %3</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>gcc, as used</source>
        <translation>gcc usado</translation>
    </message>
    <message>
        <source>Bazel, as used</source>
        <translation>Bazel usado</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Substituições</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Comparar execuções</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferenças</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>Comparar co&amp;m</translation>
    </message>
    <message>
        <source>This run: %1</source>
        <translation>Esta execução: %1</translation>
    </message>
    <message>
        <source>Only what differs in answers, machine, tools, source and outcome is listed.</source>
        <translation>Só aparece o que difere nas respostas, na máquina, nas ferramentas, no código-fonte e no desfecho.</translation>
    </message>
    <message>
        <source>Remove &amp;user and host names</source>
        <translation>Remover nomes de &amp;usuários e máquinas</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salvar…</translation>
    </message>
    <message>
        <source>HTML: one page for a browser</source>
        <translation>HTML: uma página para o navegador</translation>
    </message>
    <message>
        <source>PDF: to print or attach</source>
        <translation>PDF: para imprimir ou anexar</translation>
    </message>
    <message>
        <source>Markdown: fits a GitHub issue</source>
        <translation>Markdown: cabe em uma issue do GitHub</translation>
    </message>
    <message>
        <source>JSON: for programs</source>
        <translation>JSON: para programas</translation>
    </message>
    <message>
        <source>JUnit: for a CI server</source>
        <translation>JUnit: para um servidor de CI</translation>
    </message>
    <message>
        <source>Zip: the report and the whole log</source>
        <translation>Zip: o relatório e o log inteiro</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>Fo&amp;rmato</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>%1. Passwords and tokens that the app recognises are removed.</source>
        <translation>%1. As senhas e os tokens que o aplicativo reconhece são removidos.</translation>
    </message>
    <message>
        <source>The program that builds TensorFlow. It downloads what the source needs and runs the compilers. Each compiler call is an action.</source>
        <translation>O programa que compila o TensorFlow. Ele baixa o que o código-fonte precisa e executa os compiladores. Cada chamada a um compilador é uma ação.</translation>
    </message>
    <message>
        <source>A 16-bit number format. It is faster than FP32 on processors that have it, and less precise.</source>
        <translation>Um formato numérico de 16 bits. É mais rápido que o FP32 nos processadores que o têm, e menos preciso.</translation>
    </message>
    <message>
        <source>The generation of an NVIDIA GPU, such as 12.0, which compilers write as sm_120. It is not a CUDA version.</source>
        <translation>A geração de uma GPU NVIDIA, como 12.0, que os compiladores escrevem sm_120. Não é uma versão do CUDA.</translation>
    </message>
    <message>
        <source>A package manager that installs Python, compilers and Bazel without administrator rights. mamba and micromamba do the same.</source>
        <translation>Um gerenciador de pacotes que instala Python, compiladores e Bazel sem direitos de administrador. O mamba e o micromamba fazem o mesmo.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library of neural-network operations.</source>
        <translation>A biblioteca da NVIDIA com operações de redes neurais.</translation>
    </message>
    <message>
        <source>The system&apos;s C library. A program needs at least the version that it was built with.</source>
        <translation>A biblioteca C do sistema. Um programa precisa, no mínimo, da versão com que foi compilado.</translation>
    </message>
    <message>
        <source>Hermetic</source>
        <translation>Hermético</translation>
    </message>
    <message>
        <source>Downloaded by Bazel in an exact version, whatever is installed on the machine. TensorFlow gets its Python and CUDA so.</source>
        <translation>Baixado pelo Bazel em uma versão exata, seja qual for a instalada na máquina. É assim que o TensorFlow obtém seu Python e seu CUDA.</translation>
    </message>
    <message>
        <source>The ordinary C++ compiler that nvcc calls for the code that runs on the processor.</source>
        <translation>O compilador C++ comum que o nvcc chama para o código que roda no processador.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler for GPU code. It comes with the CUDA toolkit.</source>
        <translation>O compilador da NVIDIA para código de GPU. Vem com o toolkit CUDA.</translation>
    </message>
    <message>
        <source>A small change to the app&apos;s own copy of the source. Your checkout is never written to.</source>
        <translation>Uma pequena alteração na cópia do código-fonte que o aplicativo mantém. Seu checkout nunca é alterado.</translation>
    </message>
    <message>
        <source>Practice build</source>
        <translation>Compilação de treino</translation>
    </message>
    <message>
        <source>A build of a small stand-in. It tests the machine and its tools in minutes, but its result is of no other use.</source>
        <translation>A compilação de um pequeno substituto. Testa a máquina e suas ferramentas em minutos, mas o resultado não serve para mais nada.</translation>
    </message>
    <message>
        <source>GPU code that the driver compiles on first use, so that it also runs on newer cards. Machine code runs on one generation only.</source>
        <translation>Código de GPU que o driver compila no primeiro uso, e por isso roda também em placas mais novas. Código de máquina roda em uma só geração.</translation>
    </message>
    <message>
        <source>A git branch, tag or commit.</source>
        <translation>Um branch, tag ou commit do git.</translation>
    </message>
    <message>
        <source>A server that keeps compiled files, so that other machines need not compile them again.</source>
        <translation>Um servidor que guarda arquivos compilados, para que outras máquinas não precisem compilá-los de novo.</translation>
    </message>
    <message>
        <source>A cluster&apos;s queue. It runs a job on a compute node when one is free.</source>
        <translation>A fila de um cluster. Executa um job em um nó de computação quando há um livre.</translation>
    </message>
    <message>
        <source>The app&apos;s refusal to go on, because the build cannot work or its result is not proven.</source>
        <translation>A recusa do aplicativo em prosseguir, porque a compilação não pode funcionar ou o resultado não foi comprovado.</translation>
    </message>
    <message>
        <source>Stub</source>
        <translation>Stub</translation>
    </message>
    <message>
        <source>An empty stand-in for something that Bazel asks for but this build does not use, such as CUDA on Power9.</source>
        <translation>Um substituto vazio para algo que o Bazel pede, mas que esta compilação não usa, como o CUDA no Power9.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUDA compilers and libraries, in a version such as 12.9.1. The driver is separate.</source>
        <translation>Os compiladores e as bibliotecas CUDA da NVIDIA, em uma versão como 12.9.1. O driver é à parte.</translation>
    </message>
    <message>
        <source>A folder with a Python and packages of its own.</source>
        <translation>Uma pasta com um Python e pacotes próprios.</translation>
    </message>
    <message>
        <source>A Python package in one file, ready for pip to install.</source>
        <translation>Um pacote Python em um só arquivo, pronto para o pip instalar.</translation>
    </message>
    <message>
        <source>AMD&apos;s plug-in that runs TensorFlow&apos;s operations with ZenDNN, a library tuned for its processors.</source>
        <translation>O plug-in da AMD que executa as operações do TensorFlow com o ZenDNN, uma biblioteca ajustada para os processadores dela.</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Nesta página</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Em outras páginas</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Log and results</source>
        <translation>Log e resultados</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>Co&amp;mparar…</translation>
    </message>
    <message>
        <source>Open its &amp;answers</source>
        <translation>Abrir as &amp;respostas</translation>
    </message>
    <message>
        <source>Repea&amp;t</source>
        <translation>Repet&amp;ir</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>Excluir esta execução?</translation>
    </message>
    <message>
        <source>Log lines</source>
        <translation>Linhas do log</translation>
    </message>
    <message>
        <source>Source lines</source>
        <translation>Linhas do código-fonte</translation>
    </message>
    <message>
        <source>Chan&amp;ge the answers</source>
        <translation>&amp;Mudar as respostas</translation>
    </message>
    <message>
        <source>H&amp;ost compiler</source>
        <translation>Compilador do &amp;host</translation>
    </message>
    <message>
        <source>Thre&amp;ads</source>
        <translation>T&amp;hreads</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Por exemplo, %1</translation>
    </message>
    <message>
        <source>How to get &amp;it</source>
        <translation>&amp;Como obter</translation>
    </message>
    <message>
        <source>Cannot write the output: %1. What was written is incomplete.</source>
        <translation>Não foi possível gravar a saída: %1. O que foi gravado está incompleto.</translation>
    </message>
    <message>
        <source>To mend it and prove it again: %1</source>
        <translation>Para corrigi-lo e comprová-lo de novo: %1</translation>
    </message>
    <message>
        <source>For Jupyter, your own environment or another machine: %1</source>
        <translation>Para o Jupyter, um ambiente seu ou outra máquina: %1</translation>
    </message>
    <message>
        <source>Jupyter now offers this result as a kernel. Its files are in %1.</source>
        <translation>O Jupyter agora oferece este resultado como kernel. Os arquivos dele estão em %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Unpack it on the other machine, and run the install.sh in it.</source>
        <translation>%1 foi gravado. Extraia-o na outra máquina e execute o install.sh que ele contém.</translation>
    </message>
    <message>
        <source>Go on? Type y for yes.</source>
        <translation>Continuar? Digite y para sim.</translation>
    </message>
    <message>
        <source>No package has to change in %1.</source>
        <translation>Nenhum pacote precisa mudar em %1.</translation>
    </message>
    <message>
        <source>These packages change in %1:</source>
        <translation>Estes pacotes mudam em %1:</translation>
    </message>
    <message>
        <source>The result is then proven there. If that fails, the environment is put back.</source>
        <translation>Em seguida, o resultado é comprovado ali. Se isso falhar, o ambiente é restaurado.</translation>
    </message>
    <message>
        <source>Choose one way to use the result: --kernel, --python PATH or --archive FILE</source>
        <translation>Escolha uma forma de usar o resultado: --kernel, --python PATH ou --archive FILE</translation>
    </message>
    <message>
        <source>--dry-run goes with --python.</source>
        <translation>--dry-run só se usa com --python.</translation>
    </message>
    <message>
        <source>--inputs goes with --model.</source>
        <translation>--inputs só se usa com --model.</translation>
    </message>
    <message>
        <source>Use a result in Jupyter, in your environment or elsewhere</source>
        <translation>Usar um resultado no Jupyter, no seu ambiente ou em outro lugar</translation>
    </message>
    <message>
        <source>Prove a result again, or try it on your model</source>
        <translation>Comprovar um resultado de novo, ou testá-lo com o seu modelo</translation>
    </message>
    <message>
        <source>Make an older result with unsafe settings safe</source>
        <translation>Tornar seguro um resultado antigo com configurações inseguras</translation>
    </message>
    <message>
        <source>Delete a run, with its result and its log</source>
        <translation>Excluir uma execução, com o resultado e o log dela</translation>
    </message>
    <message>
        <source>The Python of an environment of yours, or that environment&apos;s folder.</source>
        <translation>O Python de um ambiente seu, ou a pasta desse ambiente.</translation>
    </message>
    <message>
        <source>Register the result as a Jupyter kernel.</source>
        <translation>Registra o resultado como um kernel do Jupyter.</translation>
    </message>
    <message>
        <source>Pack the result as a .tar.gz that proves itself on another machine.</source>
        <translation>Empacota o resultado em um .tar.gz que se comprova em outra máquina.</translation>
    </message>
    <message>
        <source>Only show which packages would change.</source>
        <translation>Apenas mostra quais pacotes mudariam.</translation>
    </message>
    <message>
        <source>Do not ask before changing the environment.</source>
        <translation>Não pergunta antes de alterar o ambiente.</translation>
    </message>
    <message>
        <source>A .keras file, the folder of a SavedModel, or a frozen graph.</source>
        <translation>Um arquivo .keras, a pasta de um SavedModel ou um grafo congelado.</translation>
    </message>
    <message>
        <source>Shapes that the model leaves open, such as images=8x224x224x3.</source>
        <translation>Formas que o modelo deixa em aberto, como images=8x224x224x3.</translation>
    </message>
    <message>
        <source>Also time it against stock TensorFlow.</source>
        <translation>Medir também o tempo em relação ao TensorFlow padrão.</translation>
    </message>
    <message>
        <source>This result is gone: %1 no longer exists. Build it again.</source>
        <translation>Este resultado se perdeu: %1 não existe mais. Compile-o de novo.</translation>
    </message>
    <message>
        <source>Use this file with &quot;source&quot;. &quot;deactivate&quot; undoes it.</source>
        <translation>Use este arquivo com &quot;source&quot;. &quot;deactivate&quot; o desfaz.</translation>
    </message>
    <message>
        <source>Run this in each new terminal. After it, &quot;python&quot; is this result&apos;s, and the prompt says so. &quot;deactivate&quot; undoes it.</source>
        <translation>Execute isto em cada novo terminal. Depois disso, &quot;python&quot; é o deste resultado, e o prompt indica isso. &quot;deactivate&quot; o desfaz.</translation>
    </message>
    <message>
        <source>Keep the cache of compiled files within its limit</source>
        <translation>Manter o cache de arquivos compilados dentro do limite</translation>
    </message>
    <message>
        <source>To verify it, pack it, unpack the archive on the machine with the card, and run the install.sh in it.</source>
        <translation>Para verificá-lo, empacote-o, extraia o arquivo na máquina com a placa e execute o install.sh que ele contém.</translation>
    </message>
    <message>
        <source>Clear Bazel&apos;s cache (bazel clean --expunge) and the shared cache of compiled files. Everything is compiled anew.</source>
        <translation>Limpar o cache do Bazel (bazel clean --expunge) e o cache compartilhado de arquivos compilados. Tudo é compilado de novo.</translation>
    </message>
    <message>
        <source>Start Python, and list its packages</source>
        <translation>Iniciar o Python e listar os pacotes dele</translation>
    </message>
    <message>
        <source>Python starts cleanly</source>
        <translation>O Python inicia sem erros</translation>
    </message>
    <message>
        <source>Python prints an error when it starts.</source>
        <translation>O Python mostra um erro ao iniciar.</translation>
    </message>
    <message>
        <source>Mend or remove the .pth file or sitecustomize.py that causes it. Start that Python to see which one it is.</source>
        <translation>Corrija ou remova o arquivo .pth ou o sitecustomize.py que o causa. Inicie esse Python para ver qual deles é.</translation>
    </message>
    <message>
        <source>Remember the environment as it is</source>
        <translation>Guardar o estado atual do ambiente</translation>
    </message>
    <message>
        <source>Install the result</source>
        <translation>Instalar o resultado</translation>
    </message>
    <message>
        <source>The result does not fit this environment.</source>
        <translation>O resultado não é compatível com este ambiente.</translation>
    </message>
    <message>
        <source>The environment is as it was before.</source>
        <translation>O ambiente está como era antes.</translation>
    </message>
    <message>
        <source>Set the result up in this folder</source>
        <translation>Preparar o resultado nesta pasta</translation>
    </message>
    <message>
        <source>Remove the unproven activation script</source>
        <translation>Remover o script de ativação não comprovado</translation>
    </message>
    <message>
        <source>Create the result&apos;s own environment</source>
        <translation>Criar o ambiente próprio do resultado</translation>
    </message>
    <message>
        <source>Make Python load the environment&apos;s C++ library</source>
        <translation>Fazer o Python carregar a biblioteca C++ do ambiente</translation>
    </message>
    <message>
        <source>Share files with earlier results</source>
        <translation>Compartilhar arquivos com resultados anteriores</translation>
    </message>
    <message>
        <source>Put the environment back unless it was proven</source>
        <translation>Restaurar o ambiente, a menos que tenha sido comprovado</translation>
    </message>
    <message>
        <source>Keep the changes to the environment</source>
        <translation>Manter as alterações no ambiente</translation>
    </message>
    <message>
        <source>Hand the result over</source>
        <translation>Entregar o resultado</translation>
    </message>
    <message>
        <source>The build needs %1, but that holds files which the app did not make.</source>
        <translation>A compilação precisa de %1, mas ali há arquivos que o aplicativo não criou.</translation>
    </message>
    <message>
        <source>Move those files, or choose another workspace folder.</source>
        <translation>Mova esses arquivos ou escolha outra pasta de workspaces.</translation>
    </message>
    <message>
        <source>New proof: %1</source>
        <translation>Nova comprovação: %1</translation>
    </message>
    <message>
        <source>Installation: %1</source>
        <translation>Instalação: %1</translation>
    </message>
    <message>
        <source>Mended: %1</source>
        <translation>Corrigido: %1</translation>
    </message>
    <message>
        <source>The folder itself is at %1 (%2), which is not what is built.</source>
        <translation>A pasta em si está em %1 (%2), e não é isso que é compilado.</translation>
    </message>
    <message>
        <source>To build that instead, start a new build with the ref HEAD.</source>
        <translation>Para compilar essa versão, inicie uma nova compilação com a ref HEAD.</translation>
    </message>
    <message>
        <source>A resumed run builds what it has downloaded, without any newer commits.</source>
        <translation>Uma execução retomada compila o que já baixou, sem commits mais novos.</translation>
    </message>
    <message>
        <source>Start a new build to get those.</source>
        <translation>Inicie uma nova compilação para obtê-los.</translation>
    </message>
    <message>
        <source>Its files or your patches have changed since the run that is repeated, and are built as they are now.</source>
        <translation>Os arquivos ou os seus patches mudaram desde a execução repetida, e são compilados como estão agora.</translation>
    </message>
    <message>
        <source>Only what is committed to git can be repeated exactly.</source>
        <translation>Só o que tem commit no git pode ser repetido com exatidão.</translation>
    </message>
    <message>
        <source>Remove what earlier builds added to the copy</source>
        <translation>Remover o que compilações anteriores acrescentaram à cópia</translation>
    </message>
    <message>
        <source>Clear the shared cache of compiled files</source>
        <translation>Limpar o cache compartilhado de arquivos compilados</translation>
    </message>
    <message>
        <source>Give it the packages that are installed already</source>
        <translation>Dar a ele os pacotes que já estão instalados</translation>
    </message>
    <message>
        <source>Another copy of the plug-in is installed. Remove it, then resume.</source>
        <translation>Há outra cópia do plug-in instalada. Remova-a e retome.</translation>
    </message>
    <message>
        <source>Remove the environment without the plug-in</source>
        <translation>Remover o ambiente sem o plug-in</translation>
    </message>
    <message>
        <source>Generate a network whose weights change</source>
        <translation>Gerar uma rede cujos pesos mudam</translation>
    </message>
    <message>
        <source>Never use upstream&apos;s zentf_env_setup.sh instead: with its settings, a model whose weights change computes wrong numbers.</source>
        <translation>Nunca use o zentf_env_setup.sh do upstream no lugar dele: com essas configurações, um modelo cujos pesos mudam calcula números errados.</translation>
    </message>
    <message>
        <source>The folder of activate.sh holds all that is needed. Copy it with &quot;cp -a&quot; as you like. To prove a copy: tfbuild verify PROFILE --package FOLDER</source>
        <translation>A pasta do activate.sh contém tudo o que é necessário. Copie-a com &quot;cp -a&quot; como quiser. Para comprovar uma cópia: tfbuild verify PROFILE --package FOLDER</translation>
    </message>
    <message>
        <source>Use this file with &quot;source&quot;. &quot;tfbuild_deactivate&quot; undoes it.</source>
        <translation>Use este arquivo com &quot;source&quot;. &quot;tfbuild_deactivate&quot; o desfaz.</translation>
    </message>
    <message>
        <source>%1 gets random values in its inputs, and all of its outputs are compared.</source>
        <translation>%1 recebe valores aleatórios nas entradas, e todas as saídas são comparadas.</translation>
    </message>
    <message>
        <source>All outputs of a Keras file or SavedModel are compared, so none can be named.</source>
        <translation>Todas as saídas de um arquivo Keras ou SavedModel são comparadas, portanto não é possível nomear nenhuma.</translation>
    </message>
    <message>
        <source>Leave the outputs empty.</source>
        <translation>Deixe as saídas em branco.</translation>
    </message>
    <message>
        <source>zentf is active in %1. On small networks, it gives stock TensorFlow&apos;s results as they train and change.</source>
        <translation>O zentf está ativo em %1. Em redes pequenas, ele dá os resultados do TensorFlow padrão enquanto elas treinam e mudam.</translation>
    </message>
    <message>
        <source>zentf is active in %1. It gives stock TensorFlow&apos;s results on your model, and on small networks as they train and change.</source>
        <translation>O zentf está ativo em %1. Ele dá os resultados do TensorFlow padrão no seu modelo, e em redes pequenas enquanto elas treinam e mudam.</translation>
    </message>
    <message>
        <source>Put the safe settings into the wheel</source>
        <translation>Pôr as configurações seguras no wheel</translation>
    </message>
    <message>
        <source>Download the published wheel</source>
        <translation>Baixar o wheel publicado</translation>
    </message>
    <message>
        <source>Copy the %1 package</source>
        <translation>Copiar o pacote %1</translation>
    </message>
    <message>
        <source>Take the wheel that the earlier run built</source>
        <translation>Usar o wheel que a execução anterior compilou</translation>
    </message>
    <message>
        <source>Replace the earlier activation scripts</source>
        <translation>Substituir os scripts de ativação anteriores</translation>
    </message>
    <message>
        <source>Safe settings</source>
        <translation>Configurações seguras</translation>
    </message>
    <message>
        <source>%1 has a setting with which it computes wrong numbers once weights change.</source>
        <translation>%1 tem uma configuração com a qual calcula números errados quando os pesos mudam.</translation>
    </message>
    <message>
        <source>The activation script must set %1, and nothing may change them after it.</source>
        <translation>O script de ativação deve definir %1, e nada pode alterá-las depois dele.</translation>
    </message>
    <message>
        <source>Do not use this result. The log has the details.</source>
        <translation>Não use este resultado. O log tem os detalhes.</translation>
    </message>
    <message>
        <source>Do not use this environment as it is. Make a result with this app, and install that into it: its wheel has the safe settings, and takes a NumPy that Keras works with.</source>
        <translation>Não use este ambiente como está. Crie um resultado com este aplicativo e instale-o nele: o wheel do resultado tem as configurações seguras e aceita um NumPy com o qual o Keras funciona.</translation>
    </message>
    <message>
        <source>Everyday work goes wrong with %1 (%2).</source>
        <translation>O trabalho cotidiano dá errado com %1 (%2).</translation>
    </message>
    <message>
        <source>Operations in everyday work</source>
        <translation>Operações no trabalho cotidiano</translation>
    </message>
    <message>
        <source>Everyday work could not be compared with and without %1.</source>
        <translation>Não foi possível comparar o trabalho cotidiano com e sem %1.</translation>
    </message>
    <message>
        <source>Changing weights</source>
        <translation>Mudança de pesos</translation>
    </message>
    <message>
        <source>Changing shapes</source>
        <translation>Mudança de formas</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treinamento</translation>
    </message>
    <message>
        <source>Loading checkpoints</source>
        <translation>Carregamento de checkpoints</translation>
    </message>
    <message>
        <source>Saving and loading models</source>
        <translation>Salvar e carregar modelos</translation>
    </message>
    <message>
        <source>Check the %1 package&apos;s settings</source>
        <translation>Verificar as configurações do pacote %1</translation>
    </message>
    <message>
        <source>Do everyday work from %1</source>
        <translation>Fazer o trabalho cotidiano em %1</translation>
    </message>
    <message>
        <source>Each time that it runs, it makes a new result.</source>
        <translation>A cada vez que é executado, ele cria um novo resultado.</translation>
    </message>
    <message>
        <source>Move this folder to a path with only ASCII letters, digits and _ . + @ - in it, and run this again.</source>
        <translation>Mova esta pasta para um caminho que tenha apenas letras ASCII, dígitos e _ . + @ - e execute isto de novo.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Outros</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Cannot write in %1. Check that it is yours and has room, or choose another workspace folder.</source>
        <translation>Não é possível gravar em %1. Confira se a pasta é sua e tem espaço, ou escolha outra pasta de workspaces.</translation>
    </message>
    <message>
        <source>The run&apos;s log, its profile and its copy of any wheel go with it.</source>
        <translation>O log da execução, o perfil e a cópia de qualquer wheel são excluídos com ela.</translation>
    </message>
    <message>
        <source>So does its result in %1, whose activation script then no longer works.</source>
        <translation>O resultado em %1 também, e o script de ativação dele deixa de funcionar.</translation>
    </message>
    <message>
        <source>So do the packages that were added to that result: %1.</source>
        <translation>Os pacotes que foram acrescentados a esse resultado também: %1.</translation>
    </message>
    <message>
        <source>So does its Jupyter kernel.</source>
        <translation>O kernel dele no Jupyter também.</translation>
    </message>
    <message>
        <source>%1 stays, as it holds files of yours or cannot be reached.</source>
        <translation>%1 permanece, pois contém arquivos seus ou está inacessível.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, so free some space first.</source>
        <translation>O disco que contém %1 está cheio; libere espaço primeiro.</translation>
    </message>
    <message>
        <source>Result is gone</source>
        <translation>Resultado perdido</translation>
    </message>
    <message>
        <source>Unsafe settings</source>
        <translation>Configurações inseguras</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Substituído</translation>
    </message>
    <message>
        <source>Failed a later proof</source>
        <translation>Falhou em nova comprovação</translation>
    </message>
    <message>
        <source>This run&apos;s result has been deleted or moved. Repeat the run to get it back.</source>
        <translation>O resultado desta execução foi excluído ou movido. Repita a execução para recuperá-lo.</translation>
    </message>
    <message>
        <source>This result has unsafe settings: once a model&apos;s weights change, it computes wrong numbers.</source>
        <translation>Este resultado tem configurações inseguras: quando os pesos de um modelo mudam, ele calcula números errados.</translation>
    </message>
    <message>
        <source>This result had unsafe settings. Run %1 mended it, and its scripts now lead there.</source>
        <translation>Este resultado tinha configurações inseguras. A execução %1 o corrigiu, e os scripts dele agora levam a ela.</translation>
    </message>
    <message>
        <source>This result failed a later proof, in run %1. Do not use it until it passes one.</source>
        <translation>Este resultado falhou em uma comprovação posterior, na execução %1. Não o use até que passe em uma.</translation>
    </message>
    <message>
        <source>A workspace, with what makes the next build quick. Results stay when it is deleted.</source>
        <translation>Um workspace, com o que torna a próxima compilação rápida. Os resultados permanecem quando ele é excluído.</translation>
    </message>
    <message>
        <source>No terminal program was found. Open one yourself, and run the command on this page.</source>
        <translation>Nenhum programa de terminal foi encontrado. Abra um e execute o comando desta página.</translation>
    </message>
    <message>
        <source>Mend it first: %1</source>
        <translation>Corrija-o primeiro: %1</translation>
    </message>
    <message>
        <source>This run has no result, as it has not passed its proof.</source>
        <translation>Esta execução não tem resultado, pois não passou na comprovação.</translation>
    </message>
    <message>
        <source>This run has no result in a folder of its own. Repeat it to get one.</source>
        <translation>Esta execução não tem um resultado em pasta própria. Repita-a para obter um.</translation>
    </message>
    <message>
        <source>This run proved an environment of yours. Name the run that built the result.</source>
        <translation>Esta execução comprovou um ambiente seu. Indique a execução que compilou o resultado.</translation>
    </message>
    <message>
        <source>This result was not built for Python. Build it again with Python chosen.</source>
        <translation>Este resultado não foi compilado para Python. Compile-o de novo com Python selecionado.</translation>
    </message>
    <message>
        <source>%1 failed. Its last words were:</source>
        <translation>%1 falhou. As últimas mensagens foram:</translation>
    </message>
    <message>
        <source>Add %1 %2.</source>
        <translation>Acrescentar %1 %2.</translation>
    </message>
    <message>
        <source>Replace %1 %2 with this result&apos;s.</source>
        <translation>Substituir %1 %2 pelo deste resultado.</translation>
    </message>
    <message>
        <source>Downgrade %1 from %2 to %3.</source>
        <translation>Rebaixar %1 de %2 para %3.</translation>
    </message>
    <message>
        <source>Upgrade %1 from %2 to %3.</source>
        <translation>Atualizar %1 de %2 para %3.</translation>
    </message>
    <message>
        <source>This result is a conda package, which pip cannot install. Use its own environment.</source>
        <translation>Este resultado é um pacote conda, que o pip não consegue instalar. Use o ambiente próprio dele.</translation>
    </message>
    <message>
        <source>%1 belongs to a result, which the app never changes. Name an environment of your own.</source>
        <translation>%1 pertence a um resultado, que o aplicativo nunca altera. Indique um ambiente seu.</translation>
    </message>
    <message>
        <source>The archive is a gzipped tar file, so its name must end in .tar.gz or .tgz.</source>
        <translation>O arquivo é um tar com gzip, portanto o nome deve terminar em .tar.gz ou .tgz.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 já existe. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Cannot write in %1. Check that the folder exists and is yours.</source>
        <translation>Não é possível gravar em %1. Confira se a pasta existe e é sua.</translation>
    </message>
    <message>
        <source>This run has no result with unsafe settings, so there is nothing to mend.</source>
        <translation>Esta execução não tem resultado com configurações inseguras, portanto não há o que corrigir.</translation>
    </message>
    <message>
        <source>Its packages are no longer where the run left them. Repeat the run to get safe ones.</source>
        <translation>Os pacotes não estão mais onde a execução os deixou. Repita a execução para obter pacotes seguros.</translation>
    </message>
    <message>
        <source>Give a .keras file, the folder of a SavedModel, or a frozen graph in binary form.</source>
        <translation>Indique um arquivo .keras, a pasta de um SavedModel ou um grafo congelado em formato binário.</translation>
    </message>
    <message>
        <source>It is a folder with no saved_model.pb.</source>
        <translation>É uma pasta sem saved_model.pb.</translation>
    </message>
    <message>
        <source>Mend it and prove it again</source>
        <translation>Corrigir e comprovar de novo</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Abrir essa execução</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Abrir um terminal</translation>
    </message>
    <message>
        <source>Add to Jupyter</source>
        <translation>Adicionar ao Jupyter</translation>
    </message>
    <message>
        <source>Install into my environment…</source>
        <translation>Instalar no meu ambiente…</translation>
    </message>
    <message>
        <source>Pack for another machine…</source>
        <translation>Empacotar para outra máquina…</translation>
    </message>
    <message>
        <source>Prove again or benchmark…</source>
        <translation>Comprovar de novo ou medir…</translation>
    </message>
    <message>
        <source>Prove again</source>
        <translation>Comprovar de novo</translation>
    </message>
    <message>
        <source>Adding the kernel. The first time, this downloads ipykernel.</source>
        <translation>Adicionando o kernel. Na primeira vez, isto baixa o ipykernel.</translation>
    </message>
    <message>
        <source>Asking pip what would change. Nothing is changed yet.</source>
        <translation>Perguntando ao pip o que mudaria. Nada foi alterado ainda.</translation>
    </message>
    <message>
        <source>Pack for another machine</source>
        <translation>Empacotar para outra máquina</translation>
    </message>
    <message>
        <source>Packing. This takes a minute or two.</source>
        <translation>Empacotando. Isto leva um ou dois minutos.</translation>
    </message>
    <message>
        <source>Install into my environment</source>
        <translation>Instalar no meu ambiente</translation>
    </message>
    <message>
        <source>You will see which packages change before anything is installed.</source>
        <translation>Você verá quais pacotes mudam antes que algo seja instalado.</translation>
    </message>
    <message>
        <source>The folder of your venv or conda environment</source>
        <translation>A pasta do seu venv ou ambiente conda</translation>
    </message>
    <message>
        <source>The folder of your venv or conda environment on %1</source>
        <translation>A pasta do seu venv ou ambiente conda em %1</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Mostrar as alterações</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Prove again or benchmark</source>
        <translation>Comprovar de novo ou medir</translation>
    </message>
    <message>
        <source>The proof runs again on the result as it is now, and changes nothing in it.</source>
        <translation>A comprovação é refeita no resultado como ele está agora, e não altera nada nele.</translation>
    </message>
    <message>
        <source>Your model: a .keras file, a SavedModel&apos;s saved_model.pb, or a frozen graph</source>
        <translation>Seu modelo: um arquivo .keras, o saved_model.pb de um SavedModel ou um grafo congelado</translation>
    </message>
    <message>
        <source>Models (*.keras *.h5 *.pb);;All files (*)</source>
        <translation>Modelos (*.keras *.h5 *.pb);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Input shapes, if the model leaves them open</source>
        <translation>Formas das entradas, se o modelo as deixa em aberto</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Evidence at the time</source>
        <translation>Evidência na época</translation>
    </message>
    <message>
        <source>A .keras file, SavedModel or frozen graph to prove and time too.</source>
        <translation>Um arquivo .keras, SavedModel ou grafo congelado para também comprovar e medir.</translation>
    </message>
    <message>
        <source>This result has not passed its proof, so it must not be used.</source>
        <translation>Este resultado não passou na comprovação, portanto não deve ser usado.</translation>
    </message>
    <message>
        <source>pass_env takes only the names of variables, such as [&quot;LAB_SITE&quot;, &quot;CC&quot;]. Give them their values in your shell.</source>
        <translation>pass_env aceita apenas nomes de variáveis, como [&quot;LAB_SITE&quot;, &quot;CC&quot;]. Defina os valores no seu shell.</translation>
    </message>
    <message>
        <source>The settings that were timed</source>
        <translation>As configurações que foram medidas</translation>
    </message>
    <message>
        <source>What a run hands over once it has passed its proof. It has a folder of its own, which no later run changes.</source>
        <translation>O que uma execução entrega depois de passar na comprovação. Tem uma pasta própria, que nenhuma execução posterior altera.</translation>
    </message>
    <message>
        <source>The folder in which the app builds. It holds a copy of the source, the build&apos;s tools and Bazel&apos;s files.</source>
        <translation>A pasta em que o aplicativo compila. Guarda uma cópia do código-fonte, as ferramentas da compilação e os arquivos do Bazel.</translation>
    </message>
    <message>
        <source>On the build machine. It holds the results, the build&apos;s files and the caches.</source>
        <translation>Na máquina de compilação. Guarda os resultados, os arquivos da compilação e os caches.</translation>
    </message>
    <message>
        <source>A TOML file of answers, as the wizard saves it. It needs two lines: recipe = &quot;NAME&quot; (one of %1), and tensorflow = &quot;2.21&quot;.</source>
        <translation>Um arquivo TOML de respostas, como o assistente o salva. Bastam duas linhas: recipe = &quot;NOME&quot; (um de %1) e tensorflow = &quot;2.21&quot;.</translation>
    </message>
    <message>
        <source>The recipes that a profile can name:</source>
        <translation>As receitas que um perfil pode indicar:</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
    <message>
        <source>Starting the run…</source>
        <translation>Iniciando a execução…</translation>
    </message>
    <message>
        <source>The build machine did not answer in time. Check whether it is overloaded or one of its file systems hangs, then try again.</source>
        <translation>A máquina de compilação não respondeu a tempo. Veja se ela está sobrecarregada ou se um de seus sistemas de arquivos travou, e tente de novo.</translation>
    </message>
    <message>
        <source>A command on the build machine was killed or could not run (exit status %1). Check that the machine has free memory, bash and coreutils, then try again.</source>
        <translation>Um comando na máquina de compilação foi encerrado ou não pôde ser executado (status de saída %1). Verifique se a máquina tem memória livre, bash e coreutils, e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions and its disk, then try again.</source>
        <translation>Não foi possível ler %1: %2. Verifique as permissões e o disco, e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot start bash: %1. Check that it is installed and that memory is free.</source>
        <translation>Não foi possível iniciar o bash: %1. Verifique se ele está instalado e se há memória livre.</translation>
    </message>
    <message>
        <source>Cannot unpack the copy into %1: %2. Choose another folder, or try again.</source>
        <translation>Não foi possível descompactar a cópia em %1: %2. Escolha outra pasta ou tente de novo.</translation>
    </message>
    <message>
        <source>The build machine has no tar, which the app needs to copy files. Install it there, then try again.</source>
        <translation>A máquina de compilação não tem o tar, de que o aplicativo precisa para copiar arquivos. Instale-o lá e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot read %1 to its end. Check that nothing is changing it, then resume.</source>
        <translation>Não foi possível ler %1 até o fim. Verifique se nada o está alterando e retome.</translation>
    </message>
    <message>
        <source>Cannot compute the SHA-256 of %1. Check its disk, then try again.</source>
        <translation>Não foi possível calcular o SHA-256 de %1. Verifique o disco e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot pack %1 into %2: %3. Check for room there, then try again.</source>
        <translation>Não foi possível empacotar %1 em %2: %3. Verifique se há espaço lá e tente de novo.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a binary file or an archive, not a log. Unpack it, or give the text that the build printed.</source>
        <translation>Não foi possível ler %1: é um arquivo binário ou compactado, não um log. Descompacte-o ou forneça o texto que a compilação imprimiu.</translation>
    </message>
    <message>
        <source>Cannot read %1: its compressed data is damaged or cut short. Get the file again.</source>
        <translation>Não foi possível ler %1: os dados compactados estão danificados ou truncados. Obtenha o arquivo de novo.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>Nenhuma GPU NVIDIA foi encontrada.</translation>
    </message>
    <message>
        <source>Usable processors</source>
        <translation>CPUs utilizáveis</translation>
    </message>
    <message>
        <source>The compressed data is cut short, so the end of the log is missing.</source>
        <translation>Os dados compactados estão truncados, por isso falta o fim do log.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a long dash where a flag needs a hyphen. Web pages often change those.</source>
        <translation>&quot;%1&quot; tem um travessão onde uma opção precisa de hífen. Páginas da web costumam trocá-los.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one entry of bazel_flags, so Bazel would get it as one word.</source>
        <translation>&quot;%1&quot; é um só item de bazel_flags, então o Bazel o receberia como uma só palavra.</translation>
    </message>
    <message>
        <source>Correct the flags.</source>
        <translation>Corrigir as opções.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>You probably meant:</source>
        <translation>Você provavelmente quis dizer:</translation>
    </message>
    <message>
        <source>The table [%1] has a mistake, and is for another recipe. Nothing below that line is used.</source>
        <translation>A tabela [%1] tem um erro e é de outra receita. Nada abaixo dessa linha é usado.</translation>
    </message>
    <message>
        <source>Move any key that this build needs above the first [table] line.</source>
        <translation>Mova as chaves de que esta compilação precisa para antes da primeira linha [tabela].</translation>
    </message>
    <message>
        <source>The check of the build machine broke off. Check that the machine has free memory, bash and coreutils, then try again.</source>
        <translation>A verificação da máquina de compilação foi interrompida. Verifique se a máquina tem memória livre, bash e coreutils, e tente de novo.</translation>
    </message>
    <message>
        <source>The path %1 names a variable that is not set, or that only the build machine knows.</source>
        <translation>O caminho %1 usa uma variável que não está definida, ou que só a máquina de compilação conhece.</translation>
    </message>
    <message>
        <source>Write the workspace folder in full (workspace_root in a profile).</source>
        <translation>Escreva a pasta de trabalho por extenso (workspace_root em um perfil).</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>Arquivo do token</translation>
    </message>
    <message>
        <source>It is not known whether the build machine has %1.</source>
        <translation>Não se sabe se a máquina de compilação tem %1.</translation>
    </message>
    <message>
        <source>On the build machine, %1 is missing, empty or unreadable.</source>
        <translation>Na máquina de compilação, %1 não existe, está vazio ou não pode ser lido.</translation>
    </message>
    <message>
        <source>Put the cache&apos;s token in that file, or correct token_file.</source>
        <translation>Coloque o token do cache nesse arquivo ou corrija token_file.</translation>
    </message>
    <message>
        <source>Name the processor instead, such as %1 or %2.</source>
        <translation>Em vez disso, indique o processador, como %1 ou %2.</translation>
    </message>
    <message>
        <source>%1 is given twice. Remove one.</source>
        <translation>%1 aparece duas vezes. Remova uma.</translation>
    </message>
    <message>
        <source>%1 starts with $%2, but that variable is not set. Set it, or write the path in full.</source>
        <translation>%1 começa com $%2, mas essa variável não está definida. Defina-a ou escreva o caminho por extenso.</translation>
    </message>
    <message>
        <source>The %1 recipe makes no packages for C++ and Java. Use --python PATH.</source>
        <translation>A receita %1 não gera pacotes para C++ e Java. Use --python PATH.</translation>
    </message>
    <message>
        <source>Choose a recipe that builds for this processor. &quot;tfbuild --help&quot; lists them.</source>
        <translation>Escolha uma receita que compile para este processador. &quot;tfbuild --help&quot; as lista.</translation>
    </message>
    <message>
        <source>A result of the %1 recipe cannot be tried on a model or benchmarked.</source>
        <translation>Um resultado da receita %1 não pode ser testado com um modelo nem passar por benchmark.</translation>
    </message>
    <message>
        <source>The step goes on, but cannot be watched just now. %1</source>
        <translation>O passo continua, mas não pode ser acompanhado no momento. %1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Answer a few questions, and get TensorFlow for your hardware.</source>
        <translation>Responda a algumas perguntas e obtenha o TensorFlow para o seu hardware.</translation>
    </message>
    <message>
        <source>Test this machine in minutes, by building a small sample plug-in.</source>
        <translation>Teste esta máquina em minutos, compilando um pequeno plug-in de exemplo.</translation>
    </message>
    <message>
        <source>Finding out what would be deleted…</source>
        <translation>Verificando o que seria excluído…</translation>
    </message>
    <message>
        <source>Starting the run again…</source>
        <translation>Iniciando a execução de novo…</translation>
    </message>
    <message>
        <source>Deleting the run…</source>
        <translation>Excluindo a execução…</translation>
    </message>
    <message>
        <source>The run has been deleted.</source>
        <translation>A execução foi excluída.</translation>
    </message>
    <message>
        <source>Deleting %1…</source>
        <translation>Excluindo %1…</translation>
    </message>
    <message>
        <source>%1 has been deleted.</source>
        <translation>%1 foi excluído.</translation>
    </message>
    <message>
        <source>Opening a terminal…</source>
        <translation>Abrindo um terminal…</translation>
    </message>
    <message>
        <source>The kernel has been added to Jupyter.</source>
        <translation>O kernel foi adicionado ao Jupyter.</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>Buscando %1…</translation>
    </message>
    <message>
        <source>%1 is now in %2.</source>
        <translation>%1 agora está em %2.</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>Preparando a alteração…</translation>
    </message>
    <message>
        <source>Cancelling the build…</source>
        <translation>Cancelando a compilação…</translation>
    </message>
    <message>
        <source>Resuming the run…</source>
        <translation>Retomando a execução…</translation>
    </message>
    <message>
        <source>Finishing before the app closes</source>
        <translation>Concluindo antes de fechar o aplicativo</translation>
    </message>
    <message>
        <source>&amp;Keep the window open</source>
        <translation>&amp;Manter a janela aberta</translation>
    </message>
    <message>
        <source>&amp;Quit now</source>
        <translation>&amp;Sair agora</translation>
    </message>
    <message>
        <source>The app closes as soon as this work is finished. If you quit now, it may be left half done.</source>
        <translation>O aplicativo fecha assim que este trabalho terminar. Se você sair agora, ele pode ficar pela metade.</translation>
    </message>
    <message>
        <source>Something else has to finish first. Try again when it has.</source>
        <translation>Outra operação precisa terminar primeiro. Tente de novo depois dela.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>What to build</source>
        <translation>O que compilar</translation>
    </message>
    <message>
        <source>To build it, keeping what was compiled: %1</source>
        <translation>Para compilar, aproveitando o que já foi compilado: %1</translation>
    </message>
    <message>
        <source>End after the rehearsal, before the long compile. Resuming goes on to build.</source>
        <translation>Termina após o ensaio, antes da compilação longa. Retomar prossegue com a compilação.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>Rehearsed, not built</source>
        <translation>Ensaiado, não compilado</translation>
    </message>
    <message>
        <source>%1 hides %2.</source>
        <translation>%1 oculta %2.</translation>
    </message>
    <message>
        <source>%1 was compiled.</source>
        <translation>%1 foi compilado.</translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation>Kernel de GPU</translation>
    </message>
    <message>
        <source>GPU kernel with TensorFlow&apos;s own headers</source>
        <translation>Kernel de GPU com os cabeçalhos do próprio TensorFlow</translation>
    </message>
    <message>
        <source>CUTLASS kernel</source>
        <translation>Kernel do CUTLASS</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Módulo Python</translation>
    </message>
    <message>
        <source>C or C++ source</source>
        <translation>Código-fonte C ou C++</translation>
    </message>
    <message>
        <source>Generated file</source>
        <translation>Arquivo gerado</translation>
    </message>
    <message>
        <source>%1 was generated.</source>
        <translation>%1 foi gerado.</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Ligação</translation>
    </message>
    <message>
        <source>%1 was linked.</source>
        <translation>%1 foi ligado.</translation>
    </message>
    <message>
        <source>A small program of the app&apos;s was linked with the build&apos;s options. The build&apos;s own libraries need too much else first.</source>
        <translation>Um pequeno programa do aplicativo foi ligado com as opções da compilação. As bibliotecas da própria compilação precisam de coisas demais antes.</translation>
    </message>
    <message>
        <source>This was not tried, because too much of the build must come first.</source>
        <translation>Isto não foi testado, porque uma parte grande demais da compilação precisa vir antes.</translation>
    </message>
    <message>
        <source>Flags that only some files get</source>
        <translation>Opções que só alguns arquivos recebem</translation>
    </message>
    <message>
        <source>Each was tried on a file that gets it (%L1 in all).</source>
        <translation>Cada uma foi testada em um arquivo que a recebe (%L1 ao todo).</translation>
    </message>
    <message>
        <source>%L1 of %L2 were tried. The others would take too long to reach, among them: %3</source>
        <translation>%L1 de %L2 foram testadas. As outras demorariam demais para ser alcançadas, entre elas: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Bazel fetched and analysed the whole build.</source>
        <translation>O Bazel buscou e analisou a compilação inteira.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>Nothing was compiled, because Bazel could not list the build&apos;s actions. The log has its reason.</source>
        <translation>Nada foi compilado, porque o Bazel não conseguiu listar as ações da compilação. O motivo está no log.</translation>
    </message>
    <message>
        <source>Bazel fetched and analysed the whole build, which has %L1 actions.</source>
        <translation>O Bazel buscou e analisou a compilação inteira, que tem %L1 ações.</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>The build can find %1.</source>
        <translation>A compilação consegue encontrar %1.</translation>
    </message>
    <message>
        <source>Programs for packaging</source>
        <translation>Programas para o empacotamento</translation>
    </message>
    <message>
        <source>A script at the end of the build may run %1, which the build cannot find.</source>
        <translation>Um script no fim da compilação pode executar %1, que a compilação não encontra.</translation>
    </message>
    <message>
        <source>Install it to be safe. If the script does need it, only the last step fails.</source>
        <translation>Instale-o por segurança. Se o script precisar mesmo dele, só o último passo falha.</translation>
    </message>
    <message>
        <source>Builds within the build</source>
        <translation>Compilações dentro da compilação</translation>
    </message>
    <message>
        <source>Bazel leaves %1 to another build system, in one long action. That was not tried, nor was anything that needs it.</source>
        <translation>O Bazel deixa %1 para outro sistema de compilação, em uma única ação longa. Isso não foi testado, nem nada que dependa disso.</translation>
    </message>
    <message>
        <source>There is no estimate, because the rehearsal had too little to compile to measure a pace.</source>
        <translation>Não há estimativa, porque o ensaio teve muito pouco a compilar para medir um ritmo.</translation>
    </message>
    <message>
        <source>The whole compile should take a minute or less.</source>
        <translation>A compilação inteira deve levar um minuto ou menos.</translation>
    </message>
    <message>
        <source>As a rough estimate, the whole compile takes between %1 and %2.</source>
        <translation>Em uma estimativa aproximada, a compilação inteira leva entre %1 e %2.</translation>
    </message>
    <message>
        <source>The time for %1 comes on top of that.</source>
        <translation>A isso se soma o tempo de %1.</translation>
    </message>
    <message numerus="yes">
        <source>With %n job(s), it needs at least %1 of memory.</source>
        <translation>
            <numerusform>Com %n tarefa, ela precisa de pelo menos %1 de memória.</numerusform>
            <numerusform>Com %n tarefas, ela precisa de pelo menos %1 de memória.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1, so that the build uses its usual linker.</source>
        <translation>Remover %1, para que a compilação use o seu ligador habitual.</translation>
    </message>
    <message>
        <source>Take the single quotes off the macro&apos;s value.</source>
        <translation>Tirar as aspas simples do valor da macro.</translation>
    </message>
    <message>
        <source>Add memory or swap.</source>
        <translation>Acrescente memória ou swap.</translation>
    </message>
    <message>
        <source>Rehearse: compile and link samples</source>
        <translation>Ensaiar: compilar e ligar amostras</translation>
    </message>
    <message>
        <source>Rehearse: fetch and analyse the whole build</source>
        <translation>Ensaiar: buscar e analisar a compilação inteira</translation>
    </message>
    <message>
        <source>The rehearsal of the stand-in passed. Nothing has been built or proven yet.</source>
        <translation>O ensaio do substituto passou. Nada foi compilado nem comprovado ainda.</translation>
    </message>
    <message>
        <source>The rehearsal passed. It tried samples, so the whole build can still fail, and nothing has been built or proven yet.</source>
        <translation>O ensaio passou. Ele testou amostras, então a compilação inteira ainda pode falhar, e nada foi compilado nem comprovado ainda.</translation>
    </message>
    <message>
        <source>Not sure? %1 is the newest that somebody has reported building.</source>
        <translation>Em dúvida? %1 é a mais nova que alguém relatou ter compilado.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Está instalado.</translation>
    </message>
    <message>
        <source>The environment gets it from conda-forge.</source>
        <translation>O ambiente o recebe do conda-forge.</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Não está instalado.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s CUDA toolchain runs /usr/bin/ar, wherever the compiler is, and binutils is not installed.</source>
        <translation>A cadeia de ferramentas CUDA do TensorFlow executa /usr/bin/ar, onde quer que o compilador esteja, e o binutils não está instalado.</translation>
    </message>
    <message>
        <source>Tell the source where patchelf is</source>
        <translation>Informar ao código-fonte onde está o patchelf</translation>
    </message>
    <message>
        <source>TensorFlow %1 as released does not compile with gcc, which finds a constructor in default_quant_params.cc ambiguous.</source>
        <translation>O TensorFlow %1, tal como lançado, não compila com o gcc, que considera ambíguo um construtor em default_quant_params.cc.</translation>
    </message>
    <message>
        <source>It needs clang %1.</source>
        <translation>Ele precisa do clang %1.</translation>
    </message>
    <message>
        <source>It is not known whether TensorFlow %1 can be told to use %2 in the way that earlier releases can.</source>
        <translation>Não se sabe se o TensorFlow %1 pode ser instruído a usar %2 da mesma forma que as versões anteriores.</translation>
    </message>
    <message>
        <source>%1 is too old for TensorFlow %2, which needs %3 %4 or newer.</source>
        <translation>%1 é antigo demais para o TensorFlow %2, que precisa do %3 %4 ou mais novo.</translation>
    </message>
    <message>
        <source>Install a newer one.</source>
        <translation>Instale um mais novo.</translation>
    </message>
    <message>
        <source>The build rules of TensorFlow %1 refuse %2: the newest that they know is clang %3.</source>
        <translation>As regras de compilação do TensorFlow %1 recusam %2: o mais novo que conhecem é o clang %3.</translation>
    </message>
    <message>
        <source>TensorFlow %1 would take %2 for gcc, since its name does not end in &quot;clang&quot;.</source>
        <translation>O TensorFlow %1 tomaria %2 pelo gcc, pois o seu nome não termina em &quot;clang&quot;.</translation>
    </message>
    <message>
        <source>Put the folder in which it is named clang first on PATH.</source>
        <translation>Coloque em primeiro lugar no PATH a pasta em que ele se chama clang.</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of this machine&apos;s glibc %2, which %3 would use.</source>
        <translation>Os cabeçalhos do CUDA %1 conflitam com os da glibc %2 desta máquina, que %3 usaria.</translation>
    </message>
    <message>
        <source>A compiler from conda-forge brings older headers.</source>
        <translation>Um compilador do conda-forge traz cabeçalhos mais antigos.</translation>
    </message>
    <message>
        <source>%1 takes its C++ headers from gcc %2, which is newer than CUDA %3 supports.</source>
        <translation>%1 usa os cabeçalhos C++ do gcc %2, que é mais novo do que o CUDA %3 aceita.</translation>
    </message>
    <message>
        <source>The CUTLASS library in TensorFlow %1 does not compile with %2: the newest that can is clang %3.</source>
        <translation>A biblioteca CUTLASS do TensorFlow %1 não compila com %2: o mais novo que consegue é o clang %3.</translation>
    </message>
    <message>
        <source>TensorFlow links with lld when clang compiles the GPU code, and ld.lld is not on PATH.</source>
        <translation>O TensorFlow liga com o lld quando o clang compila o código de GPU, e o ld.lld não está no PATH.</translation>
    </message>
    <message>
        <source>Whether this nvcc takes %1 is not known.</source>
        <translation>Não se sabe se este nvcc aceita %1.</translation>
    </message>
    <message>
        <source>This machine&apos;s own compilers are not used.</source>
        <translation>Os compiladores desta máquina não são usados.</translation>
    </message>
    <message>
        <source>A real build of this TensorFlow can download its own clang instead.</source>
        <translation>Uma compilação real deste TensorFlow pode baixar o seu próprio clang em vez disso.</translation>
    </message>
    <message>
        <source>It or its assembler does not know %1, so TensorFlow Lite&apos;s kernels for those are left out.</source>
        <translation>Ele ou o seu montador não conhece %1, então os kernels do TensorFlow Lite para esses ficam de fora.</translation>
    </message>
    <message>
        <source>This TensorFlow is older than %1, the first that downloads its own CUDA.</source>
        <translation>Este TensorFlow é anterior ao %1, o primeiro que baixa o seu próprio CUDA.</translation>
    </message>
    <message>
        <source>Whether this TensorFlow can download it is not known.</source>
        <translation>Não se sabe se este TensorFlow consegue baixá-lo.</translation>
    </message>
    <message>
        <source>Unset that variable, or name a card in it, then check again.</source>
        <translation>Remova essa variável, ou indique nela uma placa, e verifique de novo.</translation>
    </message>
    <message>
        <source>nvidia-smi gave no answer in time, so the driver is probably stuck.</source>
        <translation>O nvidia-smi não respondeu a tempo, então o driver provavelmente travou.</translation>
    </message>
    <message>
        <source>Reboot, then check again. If it is only slow, turn on persistence mode with &quot;sudo nvidia-smi -pm 1&quot;.</source>
        <translation>Reinicie a máquina e verifique de novo. Se ele for apenas lento, ative o modo de persistência com &quot;sudo nvidia-smi -pm 1&quot;.</translation>
    </message>
    <message>
        <source>Only CUDA can tell which of these %1 means, so all of them count.</source>
        <translation>Só o CUDA sabe dizer a quais destas %1 se refere, então todas contam.</translation>
    </message>
    <message>
        <source>Name whole cards by the UUIDs that &quot;nvidia-smi -L&quot; prints, or number them with CUDA_DEVICE_ORDER=PCI_BUS_ID.</source>
        <translation>Indique placas inteiras pelos UUIDs que &quot;nvidia-smi -L&quot; mostra, ou numere-as com CUDA_DEVICE_ORDER=PCI_BUS_ID.</translation>
    </message>
    <message>
        <source>This is a Jetson, whose driver is part of Jetson Linux %1. The app knows of no build for one.</source>
        <translation>Este é um Jetson, cujo driver faz parte do Jetson Linux %1. O aplicativo não conhece nenhuma compilação para ele.</translation>
    </message>
    <message>
        <source>Look first for NVIDIA&apos;s own TensorFlow for your JetPack.</source>
        <translation>Procure primeiro o TensorFlow da própria NVIDIA para o seu JetPack.</translation>
    </message>
    <message>
        <source>If this machine reaches none, add a &quot;wheels&quot; folder, made as below in TensorFlow&apos;s source with the same Python version, and for conda a local channel named &quot;conda&quot;.</source>
        <translation>Se esta máquina não alcança nenhum, acrescente uma pasta &quot;wheels&quot;, criada como abaixo no código-fonte do TensorFlow com a mesma versão do Python, e, para o conda, um canal local chamado &quot;conda&quot;.</translation>
    </message>
    <message>
        <source>Only the stock wheel for x86-64 has CUDA, and this machine is %1.</source>
        <translation>Só o wheel oficial para x86-64 tem CUDA, e esta máquina é %1.</translation>
    </message>
    <message>
        <source>This processor has no AVX, so the stock wheel would die with an illegal instruction as soon as it is imported.</source>
        <translation>Este processador não tem AVX, então o wheel oficial morreria com uma instrução ilegal assim que fosse importado.</translation>
    </message>
    <message>
        <source>The stock wheel cannot run on that, so only the other cards are tried.</source>
        <translation>O wheel oficial não roda nela, então só as outras placas são testadas.</translation>
    </message>
    <message>
        <source>Hide that card with CUDA_VISIBLE_DEVICES when you use the result.</source>
        <translation>Oculte essa placa com CUDA_VISIBLE_DEVICES quando usar o resultado.</translation>
    </message>
    <message>
        <source>cuDNN %1 holds no code for %2, so convolutions would fail. It was dropped in cuDNN %3.</source>
        <translation>O cuDNN %1 não tem código para %2, então as convoluções falhariam. Ela foi abandonada no cuDNN %3.</translation>
    </message>
    <message>
        <source>Check cuDNN against the card</source>
        <translation>Conferir o cuDNN com a placa</translation>
    </message>
    <message>
        <source>No cuDNN that drops the card</source>
        <translation>Nenhum cuDNN que abandone a placa</translation>
    </message>
    <message>
        <source>From %1 on, cuDNN has no code for cards below %2.</source>
        <translation>A partir do %1, o cuDNN não tem código para placas abaixo de %2.</translation>
    </message>
    <message>
        <source>With that Python, run: python -m pip install &quot;%1&lt;%2&quot;</source>
        <translation>Com esse Python, execute: python -m pip install &quot;%1&lt;%2&quot;</translation>
    </message>
    <message>
        <source>The app knows TensorFlow %1 from its wheel, not from its source, so it is built like %2.</source>
        <translation>O aplicativo conhece o TensorFlow %1 pelo seu wheel, e não pelo código-fonte, então ele é compilado como o %2.</translation>
    </message>
    <message>
        <source>Linker</source>
        <translation>Ligador</translation>
    </message>
    <message>
        <source>TensorFlow links with gold on Power9, and it is installed.</source>
        <translation>O TensorFlow liga com o gold no Power9, e ele está instalado.</translation>
    </message>
    <message>
        <source>TensorFlow links with gold on Power9, and there is no ld.gold.</source>
        <translation>O TensorFlow liga com o gold no Power9, e não há ld.gold.</translation>
    </message>
    <message>
        <source>It matches %1.</source>
        <translation>Corresponde a %1.</translation>
    </message>
    <message>
        <source>Build on an x86-64 machine.</source>
        <translation>Compile em uma máquina x86-64.</translation>
    </message>
    <message>
        <source>Python for zentf</source>
        <translation>Python para o zentf</translation>
    </message>
    <message>
        <source>TensorFlow %1 takes Python %2, but zentf supports none later than %3.</source>
        <translation>O TensorFlow %1 aceita o Python %2, mas o zentf não aceita nenhum posterior ao %3.</translation>
    </message>
    <message>
        <source>The compile was not rehearsed.</source>
        <translation>A compilação não foi ensaiada.</translation>
    </message>
    <message>
        <source>This installs a published package and compiles nothing, so there is nothing to rehearse. Start it as an ordinary run.</source>
        <translation>Isto instala um pacote publicado e não compila nada, então não há o que ensaiar. Inicie como uma execução comum.</translation>
    </message>
    <message>
        <source>What the rehearsal showed, and what it did not</source>
        <translation>O que o ensaio mostrou, e o que não mostrou</translation>
    </message>
    <message>
        <source>Try sa&amp;mples of the build before the long compile</source>
        <translation>Testar amostras &amp;da compilação antes da compilação longa</translation>
    </message>
    <message>
        <source>&amp;Rehearse only</source>
        <translation>Só ensaia&amp;r</translation>
    </message>
    <message>
        <source>Tries samples of the build on your source and compilers, estimates its time, and ends before the long compile.</source>
        <translation>Testa amostras da compilação com o seu código-fonte e os seus compiladores, estima o tempo e termina antes da compilação longa.</translation>
    </message>
    <message>
        <source>We have not run a full TensorFlow GPU build, nor these checks on a real GPU. On real source close to TensorFlow 2.21, the recipe has run as far as the end of its rehearsal.</source>
        <translation>Não executamos uma compilação completa do TensorFlow para GPU, nem estas verificações em uma GPU real. Em código-fonte real próximo do TensorFlow 2.21, a receita rodou até o fim do seu ensaio.</translation>
    </message>
    <message>
        <source>We have not run this on Power9 hardware, nor as a whole build. With a cross compiler, on real source close to TensorFlow 2.21, it has run as far as the end of its rehearsal.</source>
        <translation>Não executamos isto em hardware Power9, nem como compilação completa. Com um compilador cruzado, em código-fonte real próximo do TensorFlow 2.21, rodou até o fim do seu ensaio.</translation>
    </message>
    <message>
        <source>What pip and conda have downloaded. Without it, they download it again.</source>
        <translation>O que o pip e o conda baixaram. Sem isso, eles baixam tudo de novo.</translation>
    </message>
    <message>
        <source>There is no micromamba for %1.</source>
        <translation>Não existe micromamba para %1.</translation>
    </message>
    <message>
        <source>Let the app choose the conda tool.</source>
        <translation>Deixe o aplicativo escolher a ferramenta conda.</translation>
    </message>
    <message>
        <source>The build is offline, and micromamba is not at hand.</source>
        <translation>A compilação é offline, e o micromamba não está disponível.</translation>
    </message>
    <message>
        <source>Put the file %1 from micromamba&apos;s release in the offline sources.</source>
        <translation>Coloque o arquivo %1 do lançamento do micromamba nas fontes offline.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a mirror of micromamba.</source>
        <translation>&quot;%1&quot; não pode ser um espelho do micromamba.</translation>
    </message>
    <message>
        <source>Write an address that starts with https://, or the full path of a folder on the build machine.</source>
        <translation>Escreva um endereço que comece com https://, ou o caminho completo de uma pasta na máquina de compilação.</translation>
    </message>
    <message>
        <source>Its makers&apos; release (18 MB) will be downloaded into %1, and its SHA-256 checked.</source>
        <translation>O lançamento dos seus autores (18 MB) será baixado para %1, e o seu SHA-256 será conferido.</translation>
    </message>
    <message>
        <source>It will be copied from %1 into %2, and its SHA-256 checked.</source>
        <translation>Ele será copiado de %1 para %2, e o seu SHA-256 será conferido.</translation>
    </message>
    <message>
        <source>Get micromamba and check its SHA-256</source>
        <translation>Obter o micromamba e conferir o seu SHA-256</translation>
    </message>
    <message>
        <source>Settings of pip</source>
        <translation>Configurações do pip</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot;, with which pip cannot install into the build&apos;s environment.</source>
        <translation>%1 define &quot;%2&quot;, e com isso o pip não consegue instalar no ambiente da compilação.</translation>
    </message>
    <message>
        <source>Put # at the start of that line. If the file is not yours to change, run this before you start the app, so that pip reads no settings file.</source>
        <translation>Coloque # no início dessa linha. Se você não pode alterar o arquivo, execute isto antes de iniciar o aplicativo, para que o pip não leia nenhum arquivo de configuração.</translation>
    </message>
    <message>
        <source>Folder for runs</source>
        <translation>Pasta das execuções</translation>
    </message>
    <message>
        <source>The app keeps each run&apos;s log and wheel in %1, where it needs %2 that it can write to. It has %3 there.</source>
        <translation>O aplicativo guarda o log e o wheel de cada execução em %1, onde precisa de %2 em que possa gravar. Ele tem %3 lá.</translation>
    </message>
    <message>
        <source>Free some space, or set TFBUILD_HOME to another folder and start the app again.</source>
        <translation>Libere espaço, ou defina TFBUILD_HOME com outra pasta e inicie o aplicativo de novo.</translation>
    </message>
    <message>
        <source>The workspace already holds %1 of that.</source>
        <translation>O workspace já ocupa %1 disso.</translation>
    </message>
    <message>
        <source>The app never writes to your source. Run this command to download the missing files, then check again. It changes no checked-out file.</source>
        <translation>O aplicativo nunca grava no seu código-fonte. Execute este comando para baixar os arquivos que faltam e verifique de novo. Ele não altera nenhum arquivo da cópia de trabalho.</translation>
    </message>
    <message>
        <source>Check the address, your network and your proxy, then resume.</source>
        <translation>Confira o endereço, a sua rede e o seu proxy, e depois retome.</translation>
    </message>
    <message>
        <source>With micromamba or Miniforge, the app provides it itself, and no administrator is needed.</source>
        <translation>Com o micromamba ou o Miniforge, o próprio aplicativo o fornece, e não é preciso ser administrador.</translation>
    </message>
    <message>
        <source>The environment is to be made by %1, which is not installed.</source>
        <translation>O ambiente deve ser criado pelo %1, que não está instalado.</translation>
    </message>
    <message>
        <source>Install it, or let the app choose the conda tool.</source>
        <translation>Instale-o, ou deixe o aplicativo escolher a ferramenta conda.</translation>
    </message>
    <message>
        <source>Python %1, in a new environment made by the app&apos;s own micromamba.</source>
        <translation>Python %1, em um novo ambiente criado pelo micromamba do próprio aplicativo.</translation>
    </message>
    <message>
        <source>Install gcc %1 or an older one beside it.</source>
        <translation>Instale o gcc %1 ou um mais antigo ao lado dele.</translation>
    </message>
    <message>
        <source>Cannot download %1, because git is not installed on this machine. Install it, or name a folder that holds the source.</source>
        <translation>Não é possível baixar %1, porque o git não está instalado nesta máquina. Instale-o, ou indique uma pasta que contenha o código-fonte.</translation>
    </message>
    <message>
        <source>Cannot download %1, because the server does not answer. Check the address, your network and your proxy, or clone it yourself and name the folder.</source>
        <translation>Não é possível baixar %1, porque o servidor não responde. Confira o endereço, a sua rede e o seu proxy, ou clone você mesmo e indique a pasta.</translation>
    </message>
    <message>
        <source>Cannot download %1. git says: &quot;%2&quot; Make sure that &quot;git clone&quot; works for that address without asking for a password, or clone it yourself and name the folder.</source>
        <translation>Não é possível baixar %1. O git diz: &quot;%2&quot; Confirme que &quot;git clone&quot; funciona com esse endereço sem pedir senha, ou clone você mesmo e indique a pasta.</translation>
    </message>
    <message>
        <source>%1 keeps its branches in git&apos;s reftable format, and the git on PATH cannot read it. Put git 2.45 or newer first on PATH. If the folder is another user&apos;s, clone it.</source>
        <translation>%1 guarda os seus branches no formato reftable do git, e o git do PATH não consegue lê-lo. Coloque o git 2.45 ou mais novo no início do PATH. Se a pasta for de outro usuário, clone-a.</translation>
    </message>
    <message>
        <source>%1 is a partial clone that has not downloaded all the files of %2.</source>
        <translation>%1 é um clone parcial que não baixou todos os arquivos de %2.</translation>
    </message>
    <message>
        <source>Code is shown without colours, because KDE Syntax-Highlighting is not installed.</source>
        <translation>O código é mostrado sem cores, porque o KDE Syntax-Highlighting não está instalado.</translation>
    </message>
    <message>
        <source>The first that is installed</source>
        <translation>A primeira que estiver instalada</translation>
    </message>
    <message>
        <source>The app&apos;s own micromamba, downloaded</source>
        <translation>O micromamba do próprio aplicativo, baixado</translation>
    </message>
    <message>
        <source>Con&amp;da tool</source>
        <translation>&amp;Qual conda usar</translation>
    </message>
    <message>
        <source>Download micromamba (18 MB) into the workspace, and get what is missing from conda-forge.</source>
        <translation>Baixar o micromamba (18 MB) para o workspace e obter do conda-forge o que falta.</translation>
    </message>
    <message>
        <source>The app can also provide it with a micromamba of its own, which needs no administrator.</source>
        <translation>O aplicativo também pode fornecê-lo com um micromamba próprio, que não exige administrador.</translation>
    </message>
    <message>
        <source>Install such a Python.</source>
        <translation>Instale um Python assim.</translation>
    </message>
    <message>
        <source>%1: Slurm job %2 waits in the queue (%3), and is expected to start at %4</source>
        <translation>%1: o job %2 do Slurm aguarda na fila (%3) e deve começar em %4</translation>
    </message>
    <message>
        <source>Catching up with the build</source>
        <translation>Pondo-se em dia com a compilação</translation>
    </message>
    <message>
        <source>The build does not need the app, so it may still be going or have finished. Resume the run to catch up with it.</source>
        <translation>A compilação não precisa do aplicativo, então pode ainda estar em andamento ou já ter terminado. Retome a execução para ver como ela está.</translation>
    </message>
    <message>
        <source>Resume it: finished steps are kept.</source>
        <translation>Retome-a: os passos concluídos são mantidos.</translation>
    </message>
    <message>
        <source>Keep this computer connected until the first step has started on %1.</source>
        <translation>Mantenha este computador conectado até o primeiro passo começar em %1.</translation>
    </message>
    <message>
        <source>Keep this computer connected until a compute node has been looked at. If that differs from %1, the build waits for a new plan.</source>
        <translation>Mantenha este computador conectado até um nó de computação ser examinado. Se ele for diferente de %1, a compilação espera por um novo plano.</translation>
    </message>
    <message>
        <source>You can switch this computer off: %1 goes on alone.</source>
        <translation>Você pode desligar este computador: %1 continua sozinho.</translation>
    </message>
    <message>
        <source>Unknown since %1</source>
        <translation>Desconhecido desde %1</translation>
    </message>
    <message>
        <source>That is the whole file system (%1). Your quota there may leave you less, and the app cannot see it.</source>
        <translation>Isso é o sistema de arquivos inteiro (%1). Sua cota nele pode deixar menos, e o aplicativo não consegue vê-la.</translation>
    </message>
    <message>
        <source>See that your quota has room for about %1, or choose another workspace folder (workspace_root).</source>
        <translation>Confira se sua cota tem espaço para cerca de %1, ou escolha outra pasta de trabalho (workspace_root).</translation>
    </message>
    <message>
        <source>%1, over ssh. Once started, the build goes on there without this computer.</source>
        <translation>%1, por ssh. Depois de iniciada, a compilação continua lá sem este computador.</translation>
    </message>
    <message>
        <source>Slurm&apos;s queue</source>
        <translation>Fila do Slurm</translation>
    </message>
    <message>
        <source>Slurm would accept the job, and start it at %1 by the cluster&apos;s clock.</source>
        <translation>O Slurm aceitaria o job e o iniciaria em %1, pelo relógio do cluster.</translation>
    </message>
    <message>
        <source>Slurm would accept the job.</source>
        <translation>O Slurm aceitaria o job.</translation>
    </message>
    <message>
        <source>Slurm would refuse the job. It said: %1</source>
        <translation>O Slurm recusaria o job. Ele disse: %1</translation>
    </message>
    <message>
        <source>Correct the settings under [slurm]. &quot;sinfo&quot; lists the partitions and their limits.</source>
        <translation>Corrija as configurações em [slurm]. &quot;sinfo&quot; lista as partições e seus limites.</translation>
    </message>
    <message>
        <source>Slurm did not say when it would start the job.</source>
        <translation>O Slurm não disse quando iniciaria o job.</translation>
    </message>
    <message>
        <source>Slurm cannot say when it would start the job. It said: %1</source>
        <translation>O Slurm não sabe dizer quando iniciaria o job. Ele disse: %1</translation>
    </message>
    <message>
        <source>The job may wait for a long time. &quot;sinfo&quot; shows which partitions are up.</source>
        <translation>O job pode esperar muito tempo. &quot;sinfo&quot; mostra quais partições estão ativas.</translation>
    </message>
    <message>
        <source>The build machine is itself the only node.</source>
        <translation>A própria máquina de compilação é o único nó.</translation>
    </message>
    <message>
        <source>The facts are those of the login node. A first, short job looks at a compute node, and if that differs, the run checks again.</source>
        <translation>Os dados são os do nó de login. Um primeiro job, curto, examina um nó de computação e, se ele for diferente, a execução confere tudo de novo.</translation>
    </message>
    <message>
        <source>The heavy steps run in one job: %1.</source>
        <translation>Os passos pesados rodam em um único job: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option of sbatch.</source>
        <translation>&quot;%1&quot; não é uma opção do sbatch.</translation>
    </message>
    <message>
        <source>Write each as --name or --name=value.</source>
        <translation>Escreva cada uma como --nome ou --nome=valor.</translation>
    </message>
    <message>
        <source>The option %1 has a setting of its own.</source>
        <translation>A opção %1 tem uma configuração própria.</translation>
    </message>
    <message>
        <source>Take it out of the options, and set &quot;%1&quot; under [slurm].</source>
        <translation>Tire-a das opções e defina &quot;%1&quot; em [slurm].</translation>
    </message>
    <message>
        <source>With the option %1, the app could not follow its job.</source>
        <translation>Com a opção %1, o aplicativo não conseguiria acompanhar seu job.</translation>
    </message>
    <message>
        <source>Take it out of the options.</source>
        <translation>Tire-a das opções.</translation>
    </message>
    <message>
        <source>On a compute node, in the job of: %1</source>
        <translation>Em um nó de computação, no job de: %1</translation>
    </message>
    <message>
        <source>Wait for a compute node</source>
        <translation>Aguardar um nó de computação</translation>
    </message>
    <message>
        <source>Resume the run: finished work is kept.</source>
        <translation>Retome a execução: o trabalho concluído é mantido.</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>Const&amp;raint</source>
        <translation>&amp;Restrição</translation>
    </message>
    <message>
        <source>Mor&amp;e options for sbatch</source>
        <translation>Mais opções do s&amp;batch</translation>
    </message>
    <message>
        <source>Name the folder to fill: -o DIR</source>
        <translation>Indique a pasta a preencher: -o PASTA</translation>
    </message>
    <message>
        <source>--facts names no file. Give one, or leave the option out.</source>
        <translation>--facts não indica nenhum arquivo. Informe um, ou omita a opção.</translation>
    </message>
    <message>
        <source>Download what a machine without internet needs</source>
        <translation>Baixar o que uma máquina sem internet precisa</translation>
    </message>
    <message>
        <source>The connection to %1 is lost, so the build&apos;s state is unknown since %2. It goes on there, and the app keeps trying.</source>
        <translation>A conexão com %1 caiu, então o estado da compilação é desconhecido desde %2. Ela continua lá, e o aplicativo segue tentando.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost, and the app keeps trying.</source>
        <translation>A conexão com %1 caiu, e o aplicativo segue tentando.</translation>
    </message>
    <message>
        <source>The state of the build on %1 is unknown since %2.</source>
        <translation>O estado da compilação em %1 é desconhecido desde %2.</translation>
    </message>
    <message>
        <source>Bazel cannot reuse what it clones with git or downloads with no checksum, so the build will stop at these repositories: %1. Copy each to the build machine, and name it in Bazel&apos;s flags with --override_repository.</source>
        <translation>O Bazel não consegue reutilizar o que clona com o git ou baixa sem soma de verificação, então a compilação vai parar nestes repositórios: %1. Copie cada um para a máquina de compilação e indique-o nas opções do Bazel com --override_repository.</translation>
    </message>
    <message>
        <source>The bundle is for the machine that the facts describe. If Slurm&apos;s compute nodes have other tools or cards, make it for the facts of one of them.</source>
        <translation>O kit offline é para a máquina que os dados descrevem. Se os nós de computação do Slurm têm outras ferramentas ou placas, faça-o com os dados de um deles.</translation>
    </message>
    <message>
        <source>On this machine, which makes the bundle:</source>
        <translation>Nesta máquina, que faz o kit offline:</translation>
    </message>
    <message>
        <source>The bundle is complete, but the build would stop:</source>
        <translation>O kit offline está completo, mas a compilação pararia:</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Kit offline</translation>
    </message>
    <message>
        <source>Choose a folder that is new or empty, or that holds only an earlier bundle.</source>
        <translation>Escolha uma pasta nova ou vazia, ou que contenha apenas um kit offline anterior.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 não é uma pasta.</translation>
    </message>
    <message>
        <source>You have no permission to write in %1.</source>
        <translation>Você não tem permissão para gravar em %1.</translation>
    </message>
    <message>
        <source>The bundle in %1 cannot be used.</source>
        <translation>O kit offline em %1 não pode ser usado.</translation>
    </message>
    <message>
        <source>%1 holds files that the app did not make: %2.</source>
        <translation>%1 contém arquivos que o aplicativo não criou: %2.</translation>
    </message>
    <message>
        <source>For the build machine:</source>
        <translation>Para a máquina de compilação:</translation>
    </message>
    <message>
        <source>Limits of the bundle</source>
        <translation>Limites do kit offline</translation>
    </message>
    <message>
        <source>The bundle is in %1. Nothing has been built from it yet.</source>
        <translation>O kit offline está em %1. Nada foi compilado com ele ainda.</translation>
    </message>
    <message>
        <source>Copy that folder to the build machine, and name it as the offline sources (offline_sources) of the same profile.</source>
        <translation>Copie essa pasta para a máquina de compilação e indique-a como as fontes offline (offline_sources) do mesmo perfil.</translation>
    </message>
    <message>
        <source>Create a Python environment for the downloads</source>
        <translation>Criar um ambiente Python para os downloads</translation>
    </message>
    <message>
        <source>Open the folder, and check what it holds already</source>
        <translation>Abrir a pasta e conferir o que ela já contém</translation>
    </message>
    <message>
        <source>Copy %1 into the bundle</source>
        <translation>Copiar %1 para o kit offline</translation>
    </message>
    <message>
        <source>Download the git repository %1</source>
        <translation>Baixar o repositório git %1</translation>
    </message>
    <message>
        <source>Look for downloads that Bazel cannot reuse</source>
        <translation>Procurar downloads que o Bazel não consegue reutilizar</translation>
    </message>
    <message>
        <source>Make a workspace in which the build&apos;s own tools download</source>
        <translation>Criar uma pasta de trabalho em que as próprias ferramentas da compilação fazem os downloads</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>Baixar %1</translation>
    </message>
    <message>
        <source>Download conda packages: %1</source>
        <translation>Baixar pacotes conda: %1</translation>
    </message>
    <message>
        <source>Download wheels: %1</source>
        <translation>Baixar wheels: %1</translation>
    </message>
    <message>
        <source>List every file with its SHA-256</source>
        <translation>Listar cada arquivo com seu SHA-256</translation>
    </message>
    <message>
        <source>Checksums</source>
        <translation>Somas de verificação</translation>
    </message>
    <message>
        <source>The list of checksums was not written.</source>
        <translation>A lista de somas de verificação não foi gravada.</translation>
    </message>
    <message>
        <source>Read the end of the log, then resume.</source>
        <translation>Leia o final do log e depois retome.</translation>
    </message>
    <message>
        <source>Remove the working files</source>
        <translation>Remover os arquivos de trabalho</translation>
    </message>
    <message>
        <source>The source is a folder with no git history, so it is not in the bundle. Copy %1 too.</source>
        <translation>O código-fonte é uma pasta sem histórico git, então não está no kit offline. Copie também %1.</translation>
    </message>
    <message>
        <source>The build machine&apos;s facts name no glibc, so the packages are for glibc %1 or later.</source>
        <translation>Os dados da máquina de compilação não indicam a glibc, então os pacotes são para a glibc %1 ou posterior.</translation>
    </message>
    <message>
        <source>Bazel was asked for its downloads on %1, so it may want others on %2. To be sure, make the bundle on a machine of that kind.</source>
        <translation>O Bazel foi consultado sobre seus downloads em %1, então pode querer outros em %2. Para ter certeza, faça o kit offline em uma máquina desse tipo.</translation>
    </message>
    <message>
        <source>Copy the bundle here again. If the original is damaged too, run &quot;tfbuild bundle&quot; on it again, which fetches only what it lacks.</source>
        <translation>Copie o kit offline para cá de novo. Se o original também estiver danificado, execute &quot;tfbuild bundle&quot; nele de novo, o que baixa apenas o que falta.</translation>
    </message>
    <message>
        <source>Copy the bundle here again, or make it anew with this release.</source>
        <translation>Copie o kit offline para cá de novo, ou refaça-o com esta versão.</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>Ele não está concluído.</translation>
    </message>
    <message>
        <source>Run the same &quot;tfbuild bundle&quot; again. It goes on where it stopped.</source>
        <translation>Execute o mesmo &quot;tfbuild bundle&quot; de novo. Ele continua de onde parou.</translation>
    </message>
    <message>
        <source>Damaged or unreadable: %1.</source>
        <translation>Danificados ou ilegíveis: %1.</translation>
    </message>
    <message>
        <source>Every file in %1 matches its checksum.</source>
        <translation>Cada arquivo em %1 confere com sua soma de verificação.</translation>
    </message>
    <message>
        <source>%1 %2, not %3</source>
        <translation>%1 %2, e não %3</translation>
    </message>
    <message>
        <source>The bundle was made for another build: %1.</source>
        <translation>O kit offline foi feito para outra compilação: %1.</translation>
    </message>
    <message>
        <source>Make one for this profile, with the facts that this command writes on the build machine.</source>
        <translation>Faça um para este perfil, com os dados que este comando grava na máquina de compilação.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e mais %2</translation>
    </message>
    <message>
        <source>Give Bazel the bundle&apos;s downloads</source>
        <translation>Dar ao Bazel os downloads do kit offline</translation>
    </message>
    <message>
        <source>Check the bundle&apos;s files</source>
        <translation>Conferir os arquivos do kit offline</translation>
    </message>
    <message>
        <source>Link to the bundle&apos;s conda channel</source>
        <translation>Criar um link para o canal conda do kit offline</translation>
    </message>
    <message>
        <source>Bundle: %1</source>
        <translation>Kit offline: %1</translation>
    </message>
    <message>
        <source>What the built wheel needs is not known before it is built, so the bundle has what the published TensorFlow %1 needs. With another CUDA release or a changed source, pip may ask for more at the end.</source>
        <translation>Não se sabe do que a wheel precisa antes de compilá-la, então o kit offline tem o que o TensorFlow %1 publicado precisa. Com outra versão do CUDA ou um código-fonte alterado, o pip pode pedir mais no final.</translation>
    </message>
    <message>
        <source>The clang that Bazel downloads is not in the bundle, because the machine that made it has its own. Install clang %1 on the build machine.</source>
        <translation>O clang que o Bazel baixa não está no kit offline, porque a máquina que o fez tem o seu próprio. Instale o clang %1 na máquina de compilação.</translation>
    </message>
    <message>
        <source>Your own patches are not in the bundle. Copy their files too.</source>
        <translation>Seus próprios patches não estão no kit offline. Copie também os arquivos deles.</translation>
    </message>
    <message>
        <source>On a machine with internet, &quot;tfbuild bundle&quot; fills a folder with all of it. Or run this there, and copy the results into the folder.</source>
        <translation>Em uma máquina com internet, &quot;tfbuild bundle&quot; preenche uma pasta com tudo isso. Ou execute isto lá e copie os resultados para a pasta.</translation>
    </message>
    <message>
        <source>Your own source of TensorFlow-Java is not in the bundle. Copy %1 too.</source>
        <translation>Seu próprio código-fonte do TensorFlow-Java não está no kit offline. Copie também %1.</translation>
    </message>
    <message>
        <source>Collect what Maven has downloaded</source>
        <translation>Reunir o que o Maven baixou</translation>
    </message>
    <message>
        <source>Your model is not in the bundle. Copy %1 too.</source>
        <translation>Seu modelo não está no kit offline. Copie também %1.</translation>
    </message>
    <message>
        <source>This run makes a bundle, and builds nothing. Name the run that built from it.</source>
        <translation>Esta execução faz um kit offline e não compila nada. Indique a execução que compilou com ele.</translation>
    </message>
    <message>
        <source>The build machine&apos;s architecture is not known, and its packages depend on that. Run &quot;tfbuild probe --json&quot; there, and give its output as the facts.</source>
        <translation>A arquitetura da máquina de compilação não é conhecida, e os pacotes dependem dela. Execute &quot;tfbuild probe --json&quot; lá e informe a saída como os dados.</translation>
    </message>
    <message>
        <source>Run %1 is filling %2 for another build. Wait for it, or cancel it first.</source>
        <translation>A execução %1 está preenchendo %2 para outra compilação. Aguarde-a, ou cancele-a primeiro.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>%1 has format %2, which only a newer release of the app can read.</source>
        <translation>%1 tem o formato %2, que só uma versão mais nova do aplicativo consegue ler.</translation>
    </message>
    <message>
        <source>&amp;Cancel the download</source>
        <translation>&amp;Cancelar o download</translation>
    </message>
    <message>
        <source>Download for a machine without internet</source>
        <translation>Baixar para uma máquina sem internet</translation>
    </message>
    <message>
        <source>None: a machine like this one</source>
        <translation>Nenhum: uma máquina como esta</translation>
    </message>
    <message>
        <source>None: ask %1</source>
        <translation>Nenhum: perguntar a %1</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Pasta</translation>
    </message>
    <message>
        <source>A new or empty one. In an earlier bundle, the download goes on.</source>
        <translation>Uma pasta nova ou vazia. Em um kit offline anterior, o download continua.</translation>
    </message>
    <message>
        <source>&amp;Machine&apos;s facts</source>
        <translation>Dados da &amp;máquina</translation>
    </message>
    <message>
        <source>Facts (*.json);;All files (*)</source>
        <translation>Dados (*.json);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>What &quot;tfbuild probe --json&quot; prints on the machine that will build.</source>
        <translation>O que &quot;tfbuild probe --json&quot; mostra na máquina que vai compilar.</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>This downloads what the build needs into a folder, with checksums. Take that bundle and the profile to the other machine, and choose the folder there as the offline sources.</source>
        <translation>Isto baixa o que a compilação precisa para uma pasta, com somas de verificação. Leve esse kit offline e o perfil para a outra máquina e escolha lá a pasta como as fontes offline.</translation>
    </message>
    <message>
        <source>Bundle for &amp;offline…</source>
        <translation>&amp;Kit offline…</translation>
    </message>
    <message>
        <source>Downloads what this build needs into a folder, for a machine without internet.</source>
        <translation>Baixa o que esta compilação precisa para uma pasta, para uma máquina sem internet.</translation>
    </message>
    <message>
        <source>Return once the first step has started. The run goes on.</source>
        <translation>Retorna assim que o primeiro passo começa. A execução continua.</translation>
    </message>
    <message>
        <source>Cancel the download?</source>
        <translation>Cancelar o download?</translation>
    </message>
    <message>
        <source>You can resume it later. The files that have arrived are kept.</source>
        <translation>Você pode retomá-lo depois. Os arquivos que já chegaram são mantidos.</translation>
    </message>
    <message>
        <source>Cancel the download</source>
        <translation>Cancelar o download</translation>
    </message>
    <message>
        <source>Keep downloading</source>
        <translation>Continuar baixando</translation>
    </message>
    <message>
        <source>Cancelling the download…</source>
        <translation>Cancelando o download…</translation>
    </message>
    <message>
        <source>To check another of your environments, name it with --python:</source>
        <translation>Para verificar outro dos seus ambientes, indique-o com --python:</translation>
    </message>
    <message>
        <source>The app can do this for you: %1 Save these lines as next.toml, and use &quot;tfbuild run next.toml&quot;.</source>
        <translation>O aplicativo pode fazer isto por você: %1 Salve estas linhas como next.toml e use &quot;tfbuild run next.toml&quot;.</translation>
    </message>
    <message>
        <source>No Python was found on that machine. Give the path of an environment&apos;s bin/python.</source>
        <translation>Nenhum Python foi encontrado nessa máquina. Informe o caminho do bin/python de um ambiente.</translation>
    </message>
    <message>
        <source>Say whether your TensorFlow works, and how to mend it</source>
        <translation>Diz se o seu TensorFlow funciona e como consertá-lo</translation>
    </message>
    <message>
        <source>The folder in which you start Python. By default it is the current one.</source>
        <translation>A pasta em que você inicia o Python. Por padrão, é a atual.</translation>
    </message>
    <message>
        <source>How long TensorFlow may take to load and compute. By default 180.</source>
        <translation>Quanto tempo o TensorFlow pode levar para carregar e calcular. Por padrão, 180.</translation>
    </message>
    <message>
        <source>Only list your Python environments.</source>
        <translation>Apenas lista os seus ambientes Python.</translation>
    </message>
    <message>
        <source>Check my &amp;installation</source>
        <translation>Verificar min&amp;ha instalação</translation>
    </message>
    <message>
        <source>Python does not start</source>
        <translation>O Python não inicia</translation>
    </message>
    <message>
        <source>Python ended with no error message.</source>
        <translation>O Python terminou sem mensagem de erro.</translation>
    </message>
    <message>
        <source>Check that %1 is a Python, and that PYTHONHOME is not set. A venv whose Python was removed must be made anew.</source>
        <translation>Confira se %1 é um Python e se PYTHONHOME não está definida. Um venv cujo Python foi removido precisa ser recriado.</translation>
    </message>
    <message>
        <source>It has a TensorFlow, but this is Python %1, and the app can examine only Python 3.8 and later.</source>
        <translation>Ele tem um TensorFlow, mas este é o Python %1, e o aplicativo só examina o Python 3.8 e posteriores.</translation>
    </message>
    <message>
        <source>You may have meant %1, which has TensorFlow %2.</source>
        <translation>Talvez você quisesse %1, que tem o TensorFlow %2.</translation>
    </message>
    <message>
        <source>It is not known whether TensorFlow works here</source>
        <translation>Não se sabe se o TensorFlow funciona aqui</translation>
    </message>
    <message>
        <source>TensorFlow %1 works here</source>
        <translation>O TensorFlow %1 funciona aqui</translation>
    </message>
    <message>
        <source>What was looked at</source>
        <translation>O que foi examinado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificação</translation>
    </message>
    <message>
        <source>Check of a TensorFlow installation</source>
        <translation>Verificação de uma instalação do TensorFlow</translation>
    </message>
    <message>
        <source>What the app advises</source>
        <translation>O que o aplicativo aconselha</translation>
    </message>
    <message>
        <source>Python&apos;s output</source>
        <translation>Saída do Python</translation>
    </message>
    <message>
        <source>The active environment, %1</source>
        <translation>O ambiente ativo, %1</translation>
    </message>
    <message>
        <source>The venv %1</source>
        <translation>O venv %1</translation>
    </message>
    <message>
        <source>The conda environment %1</source>
        <translation>O ambiente conda %1</translation>
    </message>
    <message>
        <source>Jupyter&apos;s kernel %1</source>
        <translation>O kernel %1 do Jupyter</translation>
    </message>
    <message>
        <source>The usual %1</source>
        <translation>O %1 habitual</translation>
    </message>
    <message>
        <source>%1, with TensorFlow %2</source>
        <translation>%1, com o TensorFlow %2</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the one in which you start Python.</source>
        <translation>Não existe a pasta %1. Indique aquela em que você inicia o Python.</translation>
    </message>
    <message>
        <source>The C++ library is too old</source>
        <translation>A biblioteca C++ é antiga demais</translation>
    </message>
    <message>
        <source>Take its folder out of LD_LIBRARY_PATH, here and wherever you set that variable:</source>
        <translation>Tire a pasta dela de LD_LIBRARY_PATH, aqui e onde você define essa variável:</translation>
    </message>
    <message>
        <source>The environment has a copy of its own. Make Python load that first, in each new terminal:</source>
        <translation>O ambiente tem uma cópia própria. Faça o Python carregá-la primeiro, em cada novo terminal:</translation>
    </message>
    <message>
        <source>Give the environment a newer one:</source>
        <translation>Dê ao ambiente uma mais nova:</translation>
    </message>
    <message>
        <source>The system&apos;s C library is too old</source>
        <translation>A biblioteca C do sistema é antiga demais</translation>
    </message>
    <message>
        <source>Let pip choose a wheel of %1 that is made for this system:</source>
        <translation>Deixe o pip escolher um wheel de %1 feito para este sistema:</translation>
    </message>
    <message>
        <source>TensorFlow cannot be imported</source>
        <translation>O TensorFlow não pode ser importado</translation>
    </message>
    <message>
        <source>TensorFlow cannot compute</source>
        <translation>O TensorFlow não consegue calcular</translation>
    </message>
    <message>
        <source>Its result for %1 differs from NumPy&apos;s.</source>
        <translation>O resultado dele para &quot;%1&quot; difere do resultado do NumPy.</translation>
    </message>
    <message>
        <source>It was still busy when the time limit ended.</source>
        <translation>Ele ainda estava ocupado quando o tempo limite acabou.</translation>
    </message>
    <message>
        <source>Python crashed with signal %1 (%2).</source>
        <translation>O Python caiu com o sinal %1 (%2).</translation>
    </message>
    <message>
        <source>TensorFlow hangs</source>
        <translation>O TensorFlow trava</translation>
    </message>
    <message>
        <source>The end of Python&apos;s output, in the report, shows where. On a slow network disk, allow more time and check again.</source>
        <translation>O fim da saída do Python, no relatório, mostra onde. Em um disco de rede lento, dê mais tempo e verifique de novo.</translation>
    </message>
    <message>
        <source>Keras 2 is asked for, but missing</source>
        <translation>O Keras 2 foi pedido, mas está ausente</translation>
    </message>
    <message>
        <source>TF_USE_LEGACY_KERAS is set, and the package tf-keras is not installed.</source>
        <translation>TF_USE_LEGACY_KERAS está definida, e o pacote tf-keras não está instalado.</translation>
    </message>
    <message>
        <source>Unset that variable to use Keras 3, or install Keras 2:</source>
        <translation>Remova essa variável para usar o Keras 3, ou instale o Keras 2:</translation>
    </message>
    <message>
        <source>%1 is built for another NumPy</source>
        <translation>%1 foi compilado para outro NumPy</translation>
    </message>
    <message>
        <source>TensorFlow loads %1, which does not work with %2.</source>
        <translation>O TensorFlow carrega %1, que não funciona com %2.</translation>
    </message>
    <message>
        <source>Install a newer release of it:</source>
        <translation>Instale uma versão mais nova dele:</translation>
    </message>
    <message>
        <source>The app does not know this failure. Search for that message, or post the report where you ask for help.</source>
        <translation>O aplicativo não conhece esta falha. Pesquise essa mensagem, ou publique o relatório onde você pede ajuda.</translation>
    </message>
    <message>
        <source>This Python has no TensorFlow</source>
        <translation>Este Python não tem TensorFlow</translation>
    </message>
    <message>
        <source>The current releases of TensorFlow have wheels for Python %1 to %2, and this is Python %3.</source>
        <translation>As versões atuais do TensorFlow têm wheels para o Python %1 a %2, e este é o Python %3.</translation>
    </message>
    <message>
        <source>TensorFlow has no wheels for this kind of Python (%1).</source>
        <translation>O TensorFlow não tem wheels para este tipo de Python (%1).</translation>
    </message>
    <message>
        <source>Use another Python. The app can make an environment with one.</source>
        <translation>Use outro Python. O aplicativo pode criar um ambiente com um.</translation>
    </message>
    <message>
        <source>Make a new environment with another Python, and use that one:</source>
        <translation>Crie um novo ambiente com outro Python e use esse:</translation>
    </message>
    <message>
        <source>TensorFlow is not installed</source>
        <translation>O TensorFlow não está instalado</translation>
    </message>
    <message>
        <source>This Python has no TensorFlow package.</source>
        <translation>Este Python não tem um pacote do TensorFlow.</translation>
    </message>
    <message>
        <source>The app knows of none for this machine&apos;s processor (%1).</source>
        <translation>O aplicativo não conhece nenhum para o processador desta máquina (%1).</translation>
    </message>
    <message>
        <source>This system&apos;s glibc %1 is too old for the current ones.</source>
        <translation>A glibc %1 deste sistema é antiga demais para os atuais.</translation>
    </message>
    <message>
        <source>It belongs to the system, so install TensorFlow in an environment of its own:</source>
        <translation>Ele pertence ao sistema, então instale o TensorFlow em um ambiente próprio:</translation>
    </message>
    <message>
        <source>Install it:</source>
        <translation>Instale-o:</translation>
    </message>
    <message>
        <source>Two TensorFlow packages</source>
        <translation>Dois pacotes do TensorFlow</translation>
    </message>
    <message>
        <source>These are installed together, and have overwritten each other&apos;s files: %1.</source>
        <translation>Estes estão instalados juntos e sobrescreveram os arquivos um do outro: %1.</translation>
    </message>
    <message>
        <source>Remove them all, since removing one breaks the other, and install just one:</source>
        <translation>Remova todos, pois remover um quebra o outro, e instale só um:</translation>
    </message>
    <message>
        <source>The processor lacks an instruction</source>
        <translation>Falta uma instrução ao processador</translation>
    </message>
    <message>
        <source>TensorFlow, or a package that it needs, was built for a newer processor, and dies of an illegal instruction.</source>
        <translation>O TensorFlow, ou um pacote de que ele precisa, foi compilado para um processador mais novo e morre com uma instrução ilegal.</translation>
    </message>
    <message>
        <source>The stock TensorFlow runs on this processor. Install that instead:</source>
        <translation>O TensorFlow oficial roda neste processador. Instale-o no lugar deste:</translation>
    </message>
    <message>
        <source>Python %1, in the venv %2.</source>
        <translation>Python %1, no venv %2.</translation>
    </message>
    <message>
        <source>Python %1, in the conda environment %2.</source>
        <translation>Python %1, no ambiente conda %2.</translation>
    </message>
    <message>
        <source>Python %1, installed in %2.</source>
        <translation>Python %1, instalado em %2.</translation>
    </message>
    <message>
        <source>Give it another name:</source>
        <translation>Dê outro nome a ele:</translation>
    </message>
    <message>
        <source>Python takes %1 instead of the real module &quot;%2&quot;.</source>
        <translation>O Python usa %1 em vez do verdadeiro módulo &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>That is a project&apos;s source, so keep Python away from its folder:</source>
        <translation>Isso é o código-fonte de um projeto, então mantenha o Python longe dessa pasta:</translation>
    </message>
    <message>
        <source>A file of yours hides a module</source>
        <translation>Um arquivo seu esconde um módulo</translation>
    </message>
    <message>
        <source>%1 has lost files, among them %2.</source>
        <translation>%1 perdeu arquivos, entre eles %2.</translation>
    </message>
    <message>
        <source>That happens when a package that shared them is removed, or when pip is interrupted.</source>
        <translation>Isso acontece quando um pacote que os compartilhava é removido, ou quando o pip é interrompido.</translation>
    </message>
    <message>
        <source>A package is damaged</source>
        <translation>Um pacote está danificado</translation>
    </message>
    <message>
        <source>Install it again:</source>
        <translation>Instale-o de novo:</translation>
    </message>
    <message>
        <source>Python finds it, but no package that the app knows has installed it.</source>
        <translation>O Python o encontra, mas nenhum pacote que o aplicativo conheça o instalou.</translation>
    </message>
    <message>
        <source>%1, in %2.</source>
        <translation>%1, em %2.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>It works when your own files are kept out of the way.</source>
        <translation>Ele funciona quando os seus próprios arquivos ficam fora do caminho.</translation>
    </message>
    <message>
        <source>It can be imported. The app cannot try TensorFlow 1 further.</source>
        <translation>Ele pode ser importado. O aplicativo não consegue testar mais o TensorFlow 1.</translation>
    </message>
    <message>
        <source>It can be imported, and its results on the processor match NumPy&apos;s.</source>
        <translation>Ele pode ser importado, e seus resultados no processador coincidem com os do NumPy.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not installed.</source>
        <translation>%1 precisa de %2, que não está instalado.</translation>
    </message>
    <message>
        <source>%1 is installed, but TensorFlow %2 works only with %3, although its package does not say so.</source>
        <translation>%1 está instalado, mas o TensorFlow %2 só funciona com %3, embora o pacote dele não diga isso.</translation>
    </message>
    <message>
        <source>%1 is installed, but %2 needs %3.</source>
        <translation>%1 está instalado, mas %2 precisa de %3.</translation>
    </message>
    <message>
        <source>Another folder hides a package</source>
        <translation>Outra pasta esconde um pacote</translation>
    </message>
    <message>
        <source>It comes from %1, and hides the %2 in %3, which would fit.</source>
        <translation>Ele vem de %1 e esconde o %2 em %3, que serviria.</translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, here and wherever you set that variable:</source>
        <translation>Tire essa pasta de PYTHONPATH, aqui e onde você define essa variável:</translation>
    </message>
    <message>
        <source>Remove the one that hides it:</source>
        <translation>Remova aquele que o esconde:</translation>
    </message>
    <message>
        <source>%1 does not fit this TensorFlow</source>
        <translation>%1 não combina com este TensorFlow</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 está ausente</translation>
    </message>
    <message>
        <source>Install versions that fit:</source>
        <translation>Instale versões que combinem:</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 precisa de %2.</translation>
    </message>
    <message>
        <source>A package is made for another TensorFlow</source>
        <translation>Um pacote foi feito para outro TensorFlow</translation>
    </message>
    <message>
        <source>Packages that it needs</source>
        <translation>Pacotes de que ele precisa</translation>
    </message>
    <message>
        <source>Their requirements could not be read.</source>
        <translation>Não foi possível ler os requisitos deles.</translation>
    </message>
    <message>
        <source>All are installed, in versions that fit.</source>
        <translation>Todos estão instalados, em versões que combinam.</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>CMake configured the whole build, which has %L1 actions.</source>
        <translation>O CMake configurou toda a compilação, que tem %L1 ações.</translation>
    </message>
    <message>
        <source>The app knows TensorFlow %1.</source>
        <translation>O aplicativo conhece o TensorFlow %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the oldest that the app can provide in this way.</source>
        <translation>O TensorFlow %1 é anterior ao %2, o mais antigo que o aplicativo pode fornecer desta forma.</translation>
    </message>
    <message>
        <source>One file of TensorFlow Lite takes up to 1.3 GiB to compile.</source>
        <translation>Um arquivo do TensorFlow Lite usa até 1,3 GiB para compilar.</translation>
    </message>
    <message>
        <source>This recipe builds on x86-64 and 64-bit Arm.</source>
        <translation>Esta receita compila em x86-64 e em Arm de 64 bits.</translation>
    </message>
    <message>
        <source>This machine is %1, and the app cannot make this for %2 on it.</source>
        <translation>Esta máquina é %1, e nela o aplicativo não consegue fazer isto para %2.</translation>
    </message>
    <message>
        <source>Name a machine of that kind as the build machine. The app reaches it over ssh.</source>
        <translation>Indique uma máquina desse tipo como máquina de compilação. O aplicativo a acessa por ssh.</translation>
    </message>
    <message>
        <source>The build machine&apos;s processor is not known yet, so it is taken to have AVX.</source>
        <translation>O processador da máquina de compilação ainda não é conhecido, então supõe-se que tenha AVX.</translation>
    </message>
    <message>
        <source>This is a virtual machine, which may only be hiding its host&apos;s AVX.</source>
        <translation>Esta é uma máquina virtual, que pode estar apenas escondendo o AVX do hospedeiro.</translation>
    </message>
    <message>
        <source>If you can, set its processor type to the host&apos;s. The stock TensorFlow then runs.</source>
        <translation>Se puder, defina o tipo de processador dela como o do hospedeiro. O TensorFlow oficial então roda.</translation>
    </message>
    <message>
        <source>Proof on that processor</source>
        <translation>Prova nesse processador</translation>
    </message>
    <message>
        <source>The result will be run in the emulator %1, as a %2.</source>
        <translation>O resultado será executado no emulador %1, como um %2.</translation>
    </message>
    <message>
        <source>No emulator has this processor&apos;s instructions.</source>
        <translation>Nenhum emulador tem as instruções deste processador.</translation>
    </message>
    <message>
        <source>%1 is too old to emulate this processor, which takes version %2.</source>
        <translation>%1 é antigo demais para emular este processador, o que exige a versão %2.</translation>
    </message>
    <message>
        <source>The emulator %1 is not installed.</source>
        <translation>O emulador %1 não está instalado.</translation>
    </message>
    <message>
        <source>Install qemu&apos;s user-mode emulators to prove it here.</source>
        <translation>Instale os emuladores de modo de usuário do qemu para prová-lo aqui.</translation>
    </message>
    <message>
        <source>You can prove it later on the other machine, from an archive.</source>
        <translation>Você pode prová-lo depois na outra máquina, a partir de um arquivo compactado.</translation>
    </message>
    <message>
        <source>With %1, the result may use instructions that the processor &quot;%2&quot; lacks.</source>
        <translation>Com %1, o resultado pode usar instruções que faltam ao processador &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Leave that out. The app gives the compiler the right flags for the processor.</source>
        <translation>Deixe isso de fora. O aplicativo passa ao compilador as opções certas para o processador.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s XLA compiler can die on a processor without SSE4.2, so the proof leaves it out.</source>
        <translation>O compilador XLA do TensorFlow pode morrer em um processador sem SSE4.2, então a prova o deixa de fora.</translation>
    </message>
    <message>
        <source>Do not use jit_compile=True in your programs.</source>
        <translation>Não use jit_compile=True nos seus programas.</translation>
    </message>
    <message>
        <source>A build for 64-bit Arm on this machine needs the cross compiler %1, in version %2 or newer, and there is none.</source>
        <translation>Compilar para Arm de 64 bits nesta máquina exige o compilador cruzado %1, na versão %2 ou mais nova, e não há nenhum.</translation>
    </message>
    <message>
        <source>Install it, or build on an Arm machine over ssh.</source>
        <translation>Instale-o, ou compile em uma máquina Arm por ssh.</translation>
    </message>
    <message>
        <source>gcc cannot compile TensorFlow %1, and no clang from %2 to %3 is installed.</source>
        <translation>O gcc não consegue compilar o TensorFlow %1, e nenhum clang de %2 a %3 está instalado.</translation>
    </message>
    <message>
        <source>This build needs gcc and g++ in version %1 or newer, and they are not installed.</source>
        <translation>Esta compilação precisa de gcc e g++ na versão %1 ou mais nova, e eles não estão instalados.</translation>
    </message>
    <message>
        <source>Install them.</source>
        <translation>Instale-os.</translation>
    </message>
    <message>
        <source>Bazel downloads %1. This machine&apos;s own compilers are not used.</source>
        <translation>O Bazel baixa o %1. Os compiladores desta máquina não são usados.</translation>
    </message>
    <message>
        <source>%1 will be installed in the build&apos;s environment.</source>
        <translation>%1 será instalado no ambiente da compilação.</translation>
    </message>
    <message>
        <source>The installed %1 is used.</source>
        <translation>É usado o %1 instalado.</translation>
    </message>
    <message>
        <source>Configure FlatBuffers&apos; compiler for this machine</source>
        <translation>Configurar o compilador do FlatBuffers para esta máquina</translation>
    </message>
    <message>
        <source>Build FlatBuffers&apos; compiler for this machine</source>
        <translation>Compilar o compilador do FlatBuffers para esta máquina</translation>
    </message>
    <message>
        <source>Configure with CMake, which fetches the dependencies</source>
        <translation>Configurar com o CMake, que busca as dependências</translation>
    </message>
    <message>
        <source>Rehearse: compile samples</source>
        <translation>Ensaiar: compilar amostras</translation>
    </message>
    <message>
        <source>Compile with Ninja</source>
        <translation>Compilar com o Ninja</translation>
    </message>
    <message>
        <source>The path %1 holds &quot;%2&quot;. TensorFlow Lite&apos;s CMake files then leave out kernels, and the link fails.</source>
        <translation>O caminho %1 contém &quot;%2&quot;. Os arquivos do CMake do TensorFlow Lite então deixam kernels de fora, e a ligação falha.</translation>
    </message>
    <message>
        <source>CMake flags</source>
        <translation>Opções do CMake</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one CMake option.</source>
        <translation>&quot;%1&quot; não é uma única opção do CMake.</translation>
    </message>
    <message>
        <source>Give each as an entry of its own, in the form -DNAME=VALUE, with a plain hyphen.</source>
        <translation>Informe cada uma como um item próprio, na forma -DNOME=VALOR, com hífen comum.</translation>
    </message>
    <message>
        <source>The proof needs XNNPACK, and some releases cannot be configured without it.</source>
        <translation>A prova precisa do XNNPACK, e algumas versões não podem ser configuradas sem ele.</translation>
    </message>
    <message>
        <source>Remove %1. A program that does not add the delegate does not use XNNPACK.</source>
        <translation>Remova %1. Um programa que não acrescenta o delegate não usa o XNNPACK.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>People report that convolutions are much slower when CMake builds TensorFlow Lite %1 (tensorflow/tensorflow #94944).</source>
        <translation>Há relatos de que as convoluções ficam muito mais lentas quando o CMake compila o TensorFlow Lite %1 (tensorflow/tensorflow #94944).</translation>
    </message>
    <message>
        <source>Build 2.20 or later if you can.</source>
        <translation>Compile a 2.20 ou posterior, se puder.</translation>
    </message>
    <message>
        <source>Build TensorFlow Lite for a program that already uses its C API.</source>
        <translation>Compile o TensorFlow Lite para um programa que já usa a API C dele.</translation>
    </message>
    <message>
        <source>For Python, or for a new project, take its successor LiteRT instead. That needs no build:</source>
        <translation>Para Python, ou para um projeto novo, use o sucessor dele, o LiteRT. Esse não precisa de compilação:</translation>
    </message>
    <message>
        <source>The C library is in no Python environment, so it cannot be verified in one.</source>
        <translation>A biblioteca C não fica em um ambiente Python, então não pode ser verificada em um.</translation>
    </message>
    <message>
        <source>Use &quot;tfbuild prove RUN&quot; on the run that built it.</source>
        <translation>Use &quot;tfbuild prove RUN&quot; na execução que a compilou.</translation>
    </message>
    <message>
        <source>Build it from source.</source>
        <translation>Compile a partir do código-fonte.</translation>
    </message>
    <message>
        <source>TensorFlow publishes no C library of TensorFlow Lite for Linux.</source>
        <translation>O TensorFlow não publica uma biblioteca C do TensorFlow Lite para Linux.</translation>
    </message>
    <message>
        <source>The environment gets %1 from conda-forge.</source>
        <translation>O ambiente recebe %1 do conda-forge.</translation>
    </message>
    <message>
        <source>Collect the library and its headers</source>
        <translation>Reunir a biblioteca e seus cabeçalhos</translation>
    </message>
    <message>
        <source>Library and headers</source>
        <translation>Biblioteca e cabeçalhos</translation>
    </message>
    <message>
        <source>The build left no shared library.</source>
        <translation>A compilação não deixou uma biblioteca compartilhada.</translation>
    </message>
    <message>
        <source>Remove any CMake flag that asks for a static one.</source>
        <translation>Remova qualquer opção do CMake que peça uma estática.</translation>
    </message>
    <message>
        <source>Generate a small network, and work out its right results</source>
        <translation>Gerar uma rede pequena e calcular seus resultados certos</translation>
    </message>
    <message>
        <source>Find the library from a CMake project</source>
        <translation>Encontrar a biblioteca a partir de um projeto do CMake</translation>
    </message>
    <message>
        <source>Compile the proof</source>
        <translation>Compilar a prova</translation>
    </message>
    <message>
        <source>Compile it with pkg-config&apos;s flags too</source>
        <translation>Compilá-la também com as opções do pkg-config</translation>
    </message>
    <message>
        <source>Run a model, with and without XNNPACK</source>
        <translation>Executar um modelo, com e sem o XNNPACK</translation>
    </message>
    <message>
        <source>Do not use this library. Build it again without flags of your own.</source>
        <translation>Não use esta biblioteca. Compile-a de novo sem opções suas.</translation>
    </message>
    <message>
        <source>The library loads</source>
        <translation>A biblioteca carrega</translation>
    </message>
    <message>
        <source>The library cannot load a model.</source>
        <translation>A biblioteca não consegue carregar um modelo.</translation>
    </message>
    <message>
        <source>Its own kernels are right</source>
        <translation>Os kernels dela estão certos</translation>
    </message>
    <message>
        <source>Without XNNPACK, the model fails or gives wrong numbers.</source>
        <translation>Sem o XNNPACK, o modelo falha ou dá números errados.</translation>
    </message>
    <message>
        <source>XNNPACK&apos;s kernels are right</source>
        <translation>Os kernels do XNNPACK estão certos</translation>
    </message>
    <message>
        <source>With XNNPACK, the model fails or gives wrong numbers.</source>
        <translation>Com o XNNPACK, o modelo falha ou dá números errados.</translation>
    </message>
    <message>
        <source>The processor has every instruction that it used</source>
        <translation>O processador tem todas as instruções usadas</translation>
    </message>
    <message>
        <source>It used an instruction that the processor lacks.</source>
        <translation>Foi usada uma instrução que falta ao processador.</translation>
    </message>
    <message>
        <source>Run this in each new terminal, so that pkg-config and CMake find the library.</source>
        <translation>Execute isto em cada novo terminal, para que o pkg-config e o CMake encontrem a biblioteca.</translation>
    </message>
    <message>
        <source>Include tensorflow/lite/c/c_api.h in your program, and compile it like this.</source>
        <translation>Inclua tensorflow/lite/c/c_api.h no seu programa e compile-o assim.</translation>
    </message>
    <message>
        <source>Or put these lines in your CMakeLists.txt.</source>
        <translation>Ou ponha estas linhas no seu CMakeLists.txt.</translation>
    </message>
    <message>
        <source>XNNPACK is usually faster, but runs only if your program adds its delegate. %1 shows how.</source>
        <translation>O XNNPACK costuma ser mais rápido, mas só roda se o seu programa acrescentar o delegate dele. %1 mostra como.</translation>
    </message>
    <message>
        <source>The stand-in</source>
        <translation>O substituto</translation>
    </message>
    <message>
        <source>Copy TensorFlow Lite&apos;s dependencies</source>
        <translation>Copiar as dependências do TensorFlow Lite</translation>
    </message>
    <message>
        <source>%1 has a folder for each dependency, so CMake downloads nothing.</source>
        <translation>%1 tem uma pasta para cada dependência, então o CMake não baixa nada.</translation>
    </message>
    <message>
        <source>%1 has no folder for these dependencies of TensorFlow Lite: %2.</source>
        <translation>%1 não tem pasta para estas dependências do TensorFlow Lite: %2.</translation>
    </message>
    <message>
        <source>Put a git clone of each there, or let &quot;tfbuild bundle&quot; fill the folder on a machine with internet.</source>
        <translation>Ponha lá um clone git de cada uma, ou deixe &quot;tfbuild bundle&quot; preencher a pasta em uma máquina com internet.</translation>
    </message>
    <message>
        <source>For which &amp;processor</source>
        <translation>Para qual &amp;processador</translation>
    </message>
    <message>
        <source>A result for another processor is tried in an emulator.</source>
        <translation>Um resultado para outro processador é testado em um emulador.</translation>
    </message>
    <message>
        <source>The build machine&apos;s own</source>
        <translation>O da própria máquina de compilação</translation>
    </message>
    <message>
        <source>&amp;What you need</source>
        <translation>&amp;O que você precisa</translation>
    </message>
    <message>
        <source>TensorFlow for Python</source>
        <translation>TensorFlow para Python</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s C library</source>
        <translation>A biblioteca C do TensorFlow Lite</translation>
    </message>
    <message>
        <source>More C&amp;Make flags</source>
        <translation>Mais opções do C&amp;Make</translation>
    </message>
    <message>
        <source>Separate them with commas. An example is -DTFLITE_ENABLE_RUY=ON.</source>
        <translation>Separe-as com vírgulas. Um exemplo é -DTFLITE_ENABLE_RUY=ON.</translation>
    </message>
    <message>
        <source>That tests this machine&apos;s tools. The stand-in is not TensorFlow.</source>
        <translation>Isso testa as ferramentas desta máquina. O substituto não é o TensorFlow.</translation>
    </message>
    <message>
        <source>%1 computes the right numbers on this machine&apos;s processor.</source>
        <translation>%1 calcula os números certos no processador desta máquina.</translation>
    </message>
    <message>
        <source>%1 computes the right numbers on qemu&apos;s %2, which stands for the processor &quot;%3&quot;.</source>
        <translation>%1 calcula os números certos no %2 do qemu, que representa o processador &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>Built, not verified: %1 computes the right numbers here, but this machine has instructions that the processor &quot;%2&quot; lacks.</source>
        <translation>Compilado, não verificado: %1 calcula os números certos aqui, mas esta máquina tem instruções que faltam ao processador &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Built, not verified: %1 is for the processor &quot;%2&quot;, and this machine cannot run it.</source>
        <translation>Compilado, não verificado: %1 é para o processador &quot;%2&quot;, e esta máquina não consegue executá-lo.</translation>
    </message>
    <message>
        <source>To use it on the other machine, pack it, unpack the archive there, and run the install.sh in it. That proves it again, on the real processor.</source>
        <translation>Para usá-lo na outra máquina, empacote-o, extraia o arquivo lá e execute o install.sh que há nele. Isso o prova de novo, no processador real.</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s TensorFlow %1.</source>
        <translation>Instalar o TensorFlow %1 do conda-forge.</translation>
    </message>
    <message>
        <source>No build may be needed</source>
        <translation>Talvez não seja preciso compilar</translation>
    </message>
    <message>
        <source>The stock TensorFlow runs on this processor, and installs in minutes. A build takes hours.</source>
        <translation>O TensorFlow oficial roda neste processador e se instala em minutos. Uma compilação leva horas.</translation>
    </message>
    <message>
        <source>Install that instead, unless you change the source or have measured that your own flags help.</source>
        <translation>Instale esse, a menos que você altere o código-fonte ou tenha medido que as suas opções ajudam.</translation>
    </message>
    <message>
        <source>Install the stock TensorFlow.</source>
        <translation>Instalar o TensorFlow oficial.</translation>
    </message>
    <message>
        <source>conda-forge has a TensorFlow %1 that needs no AVX, and it installs in minutes. A build takes hours.</source>
        <translation>O conda-forge tem um TensorFlow %1 que não precisa de AVX e se instala em minutos. Uma compilação leva horas.</translation>
    </message>
    <message>
        <source>Install that instead, unless you need another version or change the source.</source>
        <translation>Instale esse, a menos que você precise de outra versão ou altere o código-fonte.</translation>
    </message>
    <message>
        <source>The stock TensorFlow %1 needs AVX. On this processor it would die with an illegal instruction as soon as it is imported.</source>
        <translation>O TensorFlow %1 oficial precisa de AVX. Neste processador, ele morreria com uma instrução ilegal assim que fosse importado.</translation>
    </message>
    <message>
        <source>conda-forge&apos;s TensorFlow %1 needs no AVX. For any other version, build from source.</source>
        <translation>O TensorFlow %1 do conda-forge não precisa de AVX. Para qualquer outra versão, compile a partir do código-fonte.</translation>
    </message>
    <message>
        <source>Ready-made TensorFlow</source>
        <translation>TensorFlow pronto</translation>
    </message>
    <message>
        <source>conda-forge&apos;s TensorFlow %1 needs no AVX, so that is installed.</source>
        <translation>O TensorFlow %1 do conda-forge não precisa de AVX, então é ele que será instalado.</translation>
    </message>
    <message>
        <source>The TensorFlow that needs no AVX is a conda package, so a venv cannot hold it.</source>
        <translation>O TensorFlow que não precisa de AVX é um pacote conda, então não cabe em um venv.</translation>
    </message>
    <message>
        <source>conda-forge has its build without AVX only for Python %1.</source>
        <translation>O conda-forge só tem a versão sem AVX para o Python %1.</translation>
    </message>
    <message>
        <source>Let the app choose the environment.</source>
        <translation>Deixar o aplicativo escolher o ambiente.</translation>
    </message>
    <message>
        <source>It runs on this processor, so no build is needed.</source>
        <translation>Ele roda neste processador, então não é preciso compilar.</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s TensorFlow in an environment of its own</source>
        <translation>Instalar o TensorFlow do conda-forge em um ambiente próprio</translation>
    </message>
    <message>
        <source>Install the stock wheel</source>
        <translation>Instalar o wheel oficial</translation>
    </message>
    <message>
        <source>Install TensorFlow %1 in a new environment, and prove it.</source>
        <translation>Instalar o TensorFlow %1 em um novo ambiente e prová-lo.</translation>
    </message>
    <message>
        <source>This processor has no AVX, which every TensorFlow from pip needs.</source>
        <translation>Este processador não tem AVX, de que todo TensorFlow do pip precisa.</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s TensorFlow %1, which needs no AVX, and prove it.</source>
        <translation>Instalar o TensorFlow %1 do conda-forge, que não precisa de AVX, e prová-lo.</translation>
    </message>
    <message>
        <source>Practice library build (not TensorFlow Lite), as for %1</source>
        <translation>Compilação de treino de biblioteca (não é o TensorFlow Lite), como para %1</translation>
    </message>
    <message>
        <source>Practice processor build (not TensorFlow), as for %1</source>
        <translation>Compilação de treino para processador (não é o TensorFlow), como para %1</translation>
    </message>
    <message>
        <source>TensorFlow Lite %1 for C</source>
        <translation>TensorFlow Lite %1 para C</translation>
    </message>
    <message>
        <source>Processor check of an installed TensorFlow %1</source>
        <translation>Verificação de processador de um TensorFlow %1 instalado</translation>
    </message>
    <message>
        <source>TensorFlow %1 from source</source>
        <translation>TensorFlow %1 a partir do código-fonte</translation>
    </message>
    <message>
        <source>Ready-made TensorFlow %1</source>
        <translation>TensorFlow %1 pronto</translation>
    </message>
    <message>
        <source>TensorFlow or TensorFlow Lite for any processor, such as Arm or one without AVX</source>
        <translation>TensorFlow ou TensorFlow Lite para qualquer processador, como Arm ou um sem AVX</translation>
    </message>
    <message>
        <source>Practice for any processor: a small stand-in that tests this machine in minutes</source>
        <translation>Treino para qualquer processador: um pequeno substituto que testa esta máquina em minutos</translation>
    </message>
    <message>
        <source>%1, for the processor &quot;%2&quot;</source>
        <translation>%1, para o processador &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Ready-made with AVX, or for Arm</source>
        <translation>Pronto com AVX, ou para Arm</translation>
    </message>
    <message>
        <source>Ready-made without AVX</source>
        <translation>Pronto sem AVX</translation>
    </message>
    <message>
        <source>The successor of TensorFlow Lite. It has a Python package that needs no build, but not TensorFlow Lite&apos;s C API.</source>
        <translation>O sucessor do TensorFlow Lite. Tem um pacote Python que não precisa de compilação, mas não tem a API C do TensorFlow Lite.</translation>
    </message>
    <message>
        <source>An emulator. It runs a program as another processor would, and refuses the instructions which that one lacks.</source>
        <translation>Um emulador. Executa um programa como outro processador o faria e recusa as instruções que faltam a esse.</translation>
    </message>
    <message>
        <source>A library of fast kernels that TensorFlow Lite can hand a model to.</source>
        <translation>Uma biblioteca de kernels rápidos à qual o TensorFlow Lite pode entregar um modelo.</translation>
    </message>
    <message>
        <source>Compute with it on the emulated processor</source>
        <translation>Calcular com ele no processador emulado</translation>
    </message>
    <message>
        <source>Compute with it</source>
        <translation>Calcular com ele</translation>
    </message>
    <message>
        <source>Its results are right</source>
        <translation>Os resultados estão certos</translation>
    </message>
    <message>
        <source>It failed to compute, or computed wrong numbers.</source>
        <translation>Ele falhou ao calcular, ou calculou números errados.</translation>
    </message>
    <message>
        <source>Look for a flag such as -mavx or -march in ~/.bazelrc, remove it, and build again.</source>
        <translation>Procure uma opção como -mavx ou -march em ~/.bazelrc, remova-a e compile de novo.</translation>
    </message>
    <message>
        <source>Take a TensorFlow that was made for this processor. The cpu recipe can install or build one.</source>
        <translation>Use um TensorFlow feito para este processador. A receita cpu pode instalar ou compilar um.</translation>
    </message>
    <message>
        <source>We have not run a full build of this wheel. On real source close to TensorFlow 2.21, the recipe has run as far as the end of its rehearsal, for x86-64.</source>
        <translation>Não executamos uma compilação completa deste wheel. Em código-fonte real próximo do TensorFlow 2.21, a receita chegou ao fim do ensaio, para x86-64.</translation>
    </message>
    <message>
        <source>What the built wheel needs is not known before it is built, so the bundle has what the published TensorFlow %1 needs. With a changed source, pip may ask for more at the end.</source>
        <translation>Não se sabe do que o wheel compilado precisa antes de compilá-lo, então o pacote offline tem o que o TensorFlow %1 publicado exige. Com um código-fonte alterado, o pip pode pedir mais no fim.</translation>
    </message>
    <message>
        <source>Python crashed.</source>
        <translation>O Python caiu.</translation>
    </message>
    <message>
        <source>Build TensorFlow %1 for this machine&apos;s card. That takes hours.</source>
        <translation>Compilar o TensorFlow %1 para a placa desta máquina. Isso leva horas.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not usable</source>
        <translation>O driver da NVIDIA não pode ser usado</translation>
    </message>
    <message>
        <source>The GPU is hidden</source>
        <translation>A GPU está oculta</translation>
    </message>
    <message>
        <source>This TensorFlow cannot use the GPU</source>
        <translation>Este TensorFlow não consegue usar a GPU</translation>
    </message>
    <message>
        <source>It was built without CUDA, so it runs on the processor, and %1 stays idle.</source>
        <translation>Ele foi compilado sem CUDA, então roda no processador, e %1 fica ociosa.</translation>
    </message>
    <message>
        <source>Replace it with the one that has CUDA:</source>
        <translation>Troque-o pelo que tem CUDA:</translation>
    </message>
    <message>
        <source>Python cannot load %1, which belongs to the driver.</source>
        <translation>O Python não consegue carregar %1, que pertence ao driver.</translation>
    </message>
    <message>
        <source>Install the driver&apos;s libraries, or add their folder to LD_LIBRARY_PATH.</source>
        <translation>Instale as bibliotecas do driver, ou acrescente a pasta delas a LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old</source>
        <translation>O driver da NVIDIA é antigo demais</translation>
    </message>
    <message>
        <source>TensorFlow does not find the %1 in %2.</source>
        <translation>O TensorFlow não encontra a %1 em %2.</translation>
    </message>
    <message>
        <source>The %1 in %2 hides the one that pip installed.</source>
        <translation>A %1 em %2 esconde a que o pip instalou.</translation>
    </message>
    <message>
        <source>CUDA&apos;s libraries are missing</source>
        <translation>Faltam as bibliotecas do CUDA</translation>
    </message>
    <message>
        <source>TensorFlow cannot load %1, so it silently runs on the processor.</source>
        <translation>O TensorFlow não consegue carregar %1, então roda no processador sem avisar.</translation>
    </message>
    <message>
        <source>Install the ones that this TensorFlow asks for:</source>
        <translation>Instale as que este TensorFlow pede:</translation>
    </message>
    <message>
        <source>CUDA&apos;s libraries are not the ones that it loads</source>
        <translation>As bibliotecas do CUDA não são as que ele carrega</translation>
    </message>
    <message>
        <source>Put pip&apos;s folders first on the library path, in each new terminal:</source>
        <translation>Ponha as pastas do pip no início do caminho de bibliotecas, em cada novo terminal:</translation>
    </message>
    <message>
        <source>This TensorFlow has no code for the card</source>
        <translation>Este TensorFlow não tem código para a placa</translation>
    </message>
    <message>
        <source>This TensorFlow holds only %1.</source>
        <translation>Este TensorFlow contém apenas %1.</translation>
    </message>
    <message>
        <source>The stock TensorFlow %1 may run on it, so try that before a build:</source>
        <translation>O TensorFlow %1 oficial pode rodar nela, então tente-o antes de compilar:</translation>
    </message>
    <message>
        <source>This cuDNN has no code for the card</source>
        <translation>Este cuDNN não tem código para a placa</translation>
    </message>
    <message>
        <source>A kernel failed on the GPU: %1</source>
        <translation>Um kernel falhou na GPU: %1</translation>
    </message>
    <message>
        <source>TensorFlow does not work on the GPU</source>
        <translation>O TensorFlow não funciona na GPU</translation>
    </message>
    <message>
        <source>Kernels run on the GPU, and their results match the processor&apos;s.</source>
        <translation>Os kernels rodam na GPU, e seus resultados coincidem com os do processador.</translation>
    </message>
    <message>
        <source>Install TensorFlow %1 for Power9 from a conda channel, and prove it.</source>
        <translation>Instalar o TensorFlow %1 para Power9 de um canal conda e prová-lo.</translation>
    </message>
    <message>
        <source>pip has no TensorFlow for IBM Power.</source>
        <translation>O pip não tem TensorFlow para IBM Power.</translation>
    </message>
    <message>
        <source>Install zentf for TensorFlow %1 with its safe settings built in, and prove it.</source>
        <translation>Instalar o zentf para o TensorFlow %1 com as configurações seguras embutidas e prová-lo.</translation>
    </message>
    <message>
        <source>zentf is built for another TensorFlow</source>
        <translation>O zentf foi compilado para outro TensorFlow</translation>
    </message>
    <message>
        <source>%1 does not work with TensorFlow %2.</source>
        <translation>%1 não funciona com o TensorFlow %2.</translation>
    </message>
    <message>
        <source>Remove it, or build one for this TensorFlow:</source>
        <translation>Remova-o, ou compile um para este TensorFlow:</translation>
    </message>
    <message>
        <source>Run this in each new terminal. It switches zentf on, with the settings that keep its numbers right:</source>
        <translation>Execute isto em cada novo terminal. Isso liga o zentf, com as configurações que mantêm os números certos:</translation>
    </message>
    <message>
        <source>zentf does not work</source>
        <translation>O zentf não funciona</translation>
    </message>
    <message>
        <source>A small network failed, or gave wrong numbers.</source>
        <translation>Uma rede pequena falhou, ou deu números errados.</translation>
    </message>
    <message>
        <source>zentf is installed, but not at work</source>
        <translation>O zentf está instalado, mas não está atuando</translation>
    </message>
    <message>
        <source>TensorFlow ran a small network with its own kernels only.</source>
        <translation>O TensorFlow executou uma rede pequena só com os próprios kernels.</translation>
    </message>
    <message>
        <source>zentf can compute wrong numbers</source>
        <translation>O zentf pode calcular números errados</translation>
    </message>
    <message>
        <source>It is at work, but its caches are on. With them, a model whose weights change computes with the old ones.</source>
        <translation>Ele está atuando, mas os caches estão ligados. Com eles, um modelo cujos pesos mudam calcula com os antigos.</translation>
    </message>
    <message>
        <source>zentf ran %1, with the right results.</source>
        <translation>O zentf executou %1, com os resultados certos.</translation>
    </message>
    <message>
        <source>It still fails on some layers, such as attention. The zentf that the app installs keeps clear of those.</source>
        <translation>Ele ainda falha em algumas camadas, como as de atenção. O zentf que o aplicativo instala evita essas.</translation>
    </message>
    <message>
        <source>&amp;Check it</source>
        <translation>Verifi&amp;car</translation>
    </message>
    <message>
        <source>What else was looked at</source>
        <translation>O que mais foi examinado</translation>
    </message>
    <message>
        <source>Does my TensorFlow work?</source>
        <translation>O meu TensorFlow funciona?</translation>
    </message>
    <message>
        <source>The app imports TensorFlow in your environment and computes with it. It changes nothing there.</source>
        <translation>O aplicativo importa o TensorFlow no seu ambiente e calcula com ele. Nada é alterado lá.</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>A sua pasta pessoal</translation>
    </message>
    <message>
        <source>Folder of your work</source>
        <translation>Pasta do seu trabalho</translation>
    </message>
    <message>
        <source>&amp;Machine, or ssh host</source>
        <translation>Máquina, ou &amp;host ssh</translation>
    </message>
    <message>
        <source>Folder of your &amp;work</source>
        <translation>Pasta do seu &amp;trabalho</translation>
    </message>
    <message>
        <source>The report is for a bug tracker. It holds no secrets, and no names of users or machines.</source>
        <translation>O relatório é para um rastreador de bugs. Não contém segredos nem nomes de usuários ou máquinas.</translation>
    </message>
    <message>
        <source>Copy the &amp;report</source>
        <translation>Copiar o &amp;relatório</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>O relatório está na área de transferência.</translation>
    </message>
    <message>
        <source>&amp;Save it…</source>
        <translation>&amp;Salvar…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salvar o relatório</translation>
    </message>
    <message>
        <source>Looking for your environments…</source>
        <translation>Procurando os seus ambientes…</translation>
    </message>
    <message>
        <source>Importing TensorFlow…</source>
        <translation>Importando o TensorFlow…</translation>
    </message>
    <message>
        <source>That usually takes a few seconds.</source>
        <translation>Isso costuma levar alguns segundos.</translation>
    </message>
    <message>
        <source>It holds only in the terminal where you run it. To keep it, add it to the script that activates the environment, and then check again.</source>
        <translation>Isso só vale no terminal em que você o executa. Para mantê-lo, acrescente-o ao script que ativa o ambiente e verifique de novo.</translation>
    </message>
    <message>
        <source>Run it in a terminal on that machine, and then check again.</source>
        <translation>Execute-o em um terminal dessa máquina e verifique de novo.</translation>
    </message>
    <message>
        <source>The app can do this for you: %1</source>
        <translation>O aplicativo pode fazer isto por você: %1</translation>
    </message>
    <message>
        <source>Set that &amp;up…</source>
        <translation>Config&amp;urar isso…</translation>
    </message>
    <message>
        <source>That environment cannot be checked</source>
        <translation>Esse ambiente não pode ser verificado</translation>
    </message>
    <message>
        <source>Find out why your TensorFlow does not work, and how to mend it.</source>
        <translation>Descubra por que o seu TensorFlow não funciona e como consertá-lo.</translation>
    </message>
    <message>
        <source>The app&apos;s own program failed in this Python, which says nothing about TensorFlow. The report has the error.</source>
        <translation>O programa do próprio aplicativo falhou neste Python, o que não diz nada sobre o TensorFlow. O relatório tem o erro.</translation>
    </message>
    <message>
        <source>TensorFlow %1 computes here, but there is a warning</source>
        <translation>O TensorFlow %1 calcula aqui, mas há um aviso</translation>
    </message>
    <message>
        <source>If you use it, install the release of it that goes with this TensorFlow.</source>
        <translation>Se você o usa, instale a versão dele que acompanha este TensorFlow.</translation>
    </message>
    <message>
        <source>The stand-in&apos;s results are right</source>
        <translation>Os resultados do substituto estão certos</translation>
    </message>
    <message>
        <source>The stand-in takes a delegate</source>
        <translation>O substituto aceita um delegate</translation>
    </message>
</context>
</TS>
