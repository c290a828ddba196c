"""`krallen` on a machine whose only networks are loopback addresses, so that no test opens a real one."""

import os

from krallen.cli import main
from krallen.web import host
from krallen.web.addresses import Address

if __name__ == "__main__":
    ips = os.environ.get("LOOPBACK_ADDRESSES", "127.0.0.2 127.0.0.3").split()
    host.local_addresses = lambda: [Address(ip, f"Wi-Fi {number}") for number, ip in enumerate(ips, 1)]
    main()
