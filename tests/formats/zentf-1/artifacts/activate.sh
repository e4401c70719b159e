# Switches this shell to zentf. Use it with "source".
export PATH=/srv/tfbuild/workspaces/zentf-published/envs/tf2.21.0-py3.12/bin:"$PATH"
export TF_ENABLE_ONEDNN_OPTS=0
export TF_ENABLE_ZENDNN_OPTS=1

# As in the benchmark. On another machine, set the threads to its physical cores.
export KMP_AFFINITY=granularity=fine,compact,1,0
export KMP_BLOCKTIME=1
export KMP_FORKJOIN_BARRIER_PATTERN=dist,dist
export KMP_PLAIN_BARRIER_PATTERN=dist,dist
export KMP_REDUCTION_BARRIER_PATTERN=dist,dist
export KMP_TPAUSE=0
export OMP_DYNAMIC=FALSE
export OMP_NUM_THREADS=2
export OMP_PROC_BIND=FALSE
export OMP_WAIT_POLICY=ACTIVE
export TF_NUM_INTEROP_THREADS=1
export TF_NUM_INTRAOP_THREADS=2
export TF_ZENDNN_PLUGIN_BF16=0
export USE_ZENDNN_MATMUL_DIRECT=1
export ZENDNNL_MATMUL_ALGO=1
