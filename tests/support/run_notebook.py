"""Usage: run_notebook.py KERNEL PROGRAM...

Runs each program as a cell of a notebook, as Jupyter does, then a cell that names the operations that
the last program's model runs. Prints what the cells print.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

OPERATIONS = """
from tensorflow.python.eager import context
model.make_predict_function(force=True)
with context.collect_graphs(optimized=True) as graphs:
    model.predict(x, verbose=0)
print(sorted({node.op for graph in graphs for node in graph.node}))
"""

sources = [Path(program).read_text() for program in sys.argv[2:]] + [OPERATIONS]
notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
NotebookClient(notebook, kernel_name=sys.argv[1], timeout=300).execute()
for cell in notebook.cells:
    print("".join(output.text for output in cell.outputs if output.get("name") == "stdout"))
