exports_files(["kernel.cu"])
