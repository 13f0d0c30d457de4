"""Usage: python3 search.py ADDRESS QUERY, with any search token in SEARCH_TOKEN.

It needs the packages grpcio and grpcio-tools. Generate the stubs first, in this file's folder:

    python3 -m grpc_tools.protoc -I ../protos --python_out=. --grpc_python_out=. cooper/v1/search.proto
"""

import os
import sys

import grpc
from cooper.v1 import search_pb2, search_pb2_grpc


def marked_words(result):
    # Offsets count UTF-16 code units, and Python indexes strings by code point.
    units = result.snippet.encode("utf-16-le")
    return [units[2 * r.start : 2 * r.end].decode("utf-16-le") for r in result.highlights]


def main(address, query):
    token = os.environ.get("SEARCH_TOKEN")
    with grpc.insecure_channel(address, [("grpc.lb_policy_name", "round_robin")]) as channel:
        try:
            response = search_pb2_grpc.SearchServiceStub(channel).Search(
                search_pb2.SearchRequest(query=query, limit=5),
                timeout=5,
                metadata=[("authorization", f"Bearer {token}")] if token else [],
            )
        except grpc.RpcError as error:
            sys.exit(f"{error.code().name}: {error.details()}")

    if response.suggestion:
        print(f"Did you mean: {response.suggestion}")
    for result in response.results:
        print(result.url, result.title, ", ".join(marked_words(result)), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:3])
