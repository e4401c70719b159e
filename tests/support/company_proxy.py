"""Usage: company_proxy.py FOLDER

A proxy on the loopback interface that wants the password "pa55word", and signs all traffic with an
authority of its own, FOLDER/authority.pem. It prints its port, and notes each host in FOLDER/hosts.

Only through it can https://127.0.0.9:9 be reached. That serves FOLDER/www: its files, and its git
repositories, of which those under /private want the same password.
"""

import base64
import contextlib
import http.server
import os
import select
import socket
import socketserver
import ssl
import subprocess
import sys
import threading
from pathlib import Path

FOLDER = Path(sys.argv[1])
INTRANET = "127.0.0.9"
LOGIN = "Basic " + base64.b64encode(b"ada:pa55word").decode()
signing = threading.Lock()


def make_certificate(name, *options):
    command = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    command += [
        "-days",
        "2",
        "-subj",
        f"/CN={name}",
        "-keyout",
        f"{name}.key",
        "-out",
        f"{name}.pem",
        *options,
    ]
    subprocess.run(command, cwd=FOLDER, check=True, capture_output=True)


def context_for(host):
    with signing:
        if not (FOLDER / f"{host}.pem").exists():
            kind = "IP" if host == INTRANET else "DNS"
            options = ["-CA", "authority.pem", "-CAkey", "authority.key"]
            options += ["-addext", f"subjectAltName={kind}:{host}", "-addext", "basicConstraints=CA:FALSE"]
            make_certificate(host, *options)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(FOLDER / f"{host}.pem", FOLDER / f"{host}.key")
    return context


def refuse(handler, status, header):
    handler.send_response(status)
    handler.send_header(header, 'Basic realm="company"')
    handler.send_header("Content-Length", "0")
    handler.send_header("Connection", "close")
    handler.end_headers()


class Intranet(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/private") and self.headers["Authorization"] != LOGIN:
            refuse(self, 401, "WWW-Authenticate")
        elif ".git/" in self.path:
            self.serve_git()
        else:
            super().do_GET()

    do_POST = do_GET

    def serve_git(self):
        path, _, query = self.path.partition("?")
        variables = {"GIT_PROJECT_ROOT": self.directory, "GIT_HTTP_EXPORT_ALL": "1", "PATH_INFO": path}
        variables |= {"QUERY_STRING": query, "REQUEST_METHOD": self.command, "PATH": os.environ["PATH"]}
        for name, header in (("CONTENT_TYPE", "Content-Type"), ("GIT_PROTOCOL", "Git-Protocol")):
            variables[name] = self.headers.get(header, "")
        request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = subprocess.run(
            ["git", "http-backend"], input=request, env=variables, capture_output=True
        ).stdout
        head, _, body = answer.partition(b"\r\n\r\n")
        self.wfile.write(b"HTTP/1.0 200 OK\r\n%s\r\nContent-Length: %d\r\n\r\n%s" % (head, len(body), body))


def relay(client, server):
    other = {client: server, server: client}
    while True:
        ready = [end for end in other if end.pending()] or select.select(list(other), [], [])[0]
        for end in ready:
            # What is ready may be only a message of TLS itself.
            end.settimeout(0.01)
            try:
                data = end.recv(1 << 16)
            except TimeoutError:
                continue
            if not data:
                return
            other[end].settimeout(300)
            other[end].sendall(data)


class Proxy(http.server.BaseHTTPRequestHandler):
    def do_CONNECT(self):
        if self.headers["Proxy-Authorization"] != LOGIN:
            refuse(self, 407, "Proxy-Authenticate")
            return
        host, port = self.path.rsplit(":", 1)
        self.send_response(200)
        self.end_headers()
        with contextlib.suppress(OSError), context_for(host).wrap_socket(self.request, True) as client:
            with (FOLDER / "hosts").open("a") as hosts:
                print(host, file=hosts)
            if host == INTRANET:
                Intranet(client, self.client_address, self.server, directory=str(FOLDER / "www"))
                client.unwrap()
                return
            connection = socket.create_connection((host, int(port)))
            with ssl.create_default_context().wrap_socket(connection, server_hostname=host) as server:
                relay(client, server)


make_certificate("authority", "-addext", "keyUsage=keyCertSign")
socketserver.ThreadingTCPServer.daemon_threads = True
with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Proxy) as proxy:
    print(proxy.server_address[1], flush=True)
    proxy.serve_forever()
