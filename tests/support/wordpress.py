"""Debian's WordPress on 127.0.0.1, with a throwaway MariaDB. It can contact nothing."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2

from tests.support.servers import free_port

SOURCE = Path("/usr/share/wordpress")

# Takes the place of wp-config.php, which Debian has read from /etc.
_CONFIG = """<?php
define('ABSPATH', '{source}/');
define('DB_HOST', 'localhost:{folder}/db.sock');
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '{url}');
define('WP_SITEURL', '{url}');
define('WP_CONTENT_DIR', '{folder}/site/wp-content');
define('WP_ENVIRONMENT_TYPE', 'local');  // allows application passwords without TLS
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('DISALLOW_UNFILTERED_HTML', true);  // as on a multisite: posts are sanitised
$table_prefix = 'wp_';
$answer = fn($value) => [10 => [['function' => $value, 'accepted_args' => 0]]];
$wp_filter = [
    'pre_http_request' => $answer(fn() => new WP_Error('blocked', 'No requests leave a test.')),
    'pre_wp_mail' => $answer(fn() => true),
];
require ABSPATH . 'wp-settings.php';
"""
_INSTALL = """<?php
(new mysqli('localhost', 'root', '', '', 0, __DIR__ . '/db.sock'))
    ->query('CREATE DATABASE wordpress');
define('WP_INSTALLING', true);
require __DIR__ . '/config.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Library', 'person', 'person@library.test', false, '', wp_generate_password());
wp_insert_user(['user_login' => 'kyas', 'user_pass' => wp_generate_password(), 'role' => 'editor']);
foreach (['person', 'kyas'] as $name) {
    $user = get_user_by('login', $name)->ID;
    [$key] = WP_Application_Passwords::create_new_application_password($user, ['name' => 'test']);
    echo WP_Application_Passwords::chunk_password($key), "\\n";
}
"""
_ROUTER = """<?php
if (str_starts_with($_SERVER['REQUEST_URI'], '/wp-content/')) return false;
require __DIR__ . '/config.php';
wp();
"""


def is_installed():
    return SOURCE.is_dir() and shutil.which("php") and _mariadb()


class WordPress:
    """`key` is the password of the editor `kyas`. `ask` is the administrator at work."""

    def __init__(self, url, own_key, key):
        self.url, self.key = url, key
        self.http = httpx2.Client(auth=("person", own_key), trust_env=False, timeout=60)

    def ask(self, route, method="GET", json=None, **query):
        query = {"rest_route": f"/wp/v2/{route}", "context": "edit", **query}
        response = self.http.request(method, f"{self.url}/index.php", params=query, json=json)
        return response.raise_for_status().json()


@contextmanager
def serve():
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder, port = Path(name), free_port()
        url = f"http://127.0.0.1:{port}"
        (folder / "data").mkdir()
        (folder / "site/wp-content").mkdir(parents=True)
        (folder / "config.php").write_text(_CONFIG.format(source=SOURCE, folder=folder, url=url))
        (folder / "install.php").write_text(_INSTALL)
        (folder / "router.php").write_text(_ROUTER)
        database = [
            *(_mariadb(), "--no-defaults", "--skip-networking", "--skip-grant-tables"),
            *(f"--datadir={folder}/data", f"--socket={folder}/db.sock"),
            *("--innodb-flush-log-at-trx-commit=0", "--innodb-log-file-size=4M"),
            *["--user=root"] * (os.geteuid() == 0),
        ]
        stack.enter_context(_running(database, folder, socket.AF_UNIX, f"{folder}/db.sock"))
        keys = subprocess.check_output(["php", "install.php"], cwd=folder, text=True)
        php = ["php", "-S", f"127.0.0.1:{port}", "-t", "site", "router.php"]
        stack.enter_context(_running(php, folder, socket.AF_INET, ("127.0.0.1", port)))
        site = WordPress(url, *keys.splitlines()[-2:])
        with site.http:
            yield site


def _mariadb():
    return shutil.which("mariadbd", path=f"{os.environ['PATH']}:/usr/sbin")


@contextmanager
def _running(command, folder, family, address):
    with (folder / "log").open("ab") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 60
        while True:
            with socket.socket(family) as probe:
                if probe.connect_ex(address) == 0:
                    break
            alive = process.poll() is None and time.monotonic() < deadline
            assert alive, (folder / "log").read_text()
            time.sleep(0.05)
        yield
    finally:
        process.kill()
        process.wait()
