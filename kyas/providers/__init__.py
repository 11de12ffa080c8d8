"""Outside services: the HTTP client, the broker, and the pool of models that stages call."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from kyas.providers.answers import Answer, Tool, chat_request, read_answer
from kyas.providers.base import BadReplyError, ExhaustedError, Json, ProviderReply
from kyas.providers.budget import SpendingCap
from kyas.providers.dispatch import Dispatcher
from kyas.providers.models import LanguageModel
from kyas.providers.settings import ProviderSettings, configured_models
from kyas.store import Store

__all__ = ["Answer", "BadReplyError", "ExhaustedError", "Pool", "ProviderSettings", "Tool"]


class Pool:
    """Thread-safe. A call blocks, so make it neither on the reactor nor inside a transaction.

    A call raises `ExhaustedError` when no provider can serve it for now, and `BadReplyError`
    when the reply is of no use. Its `check` may raise the latter too, to keep an answer out of
    the cache. Its cost is charged to `charge_to`, usually the id of a candidate."""

    def __init__(
        self, models: Sequence[LanguageModel], budget: SpendingCap, store: Store | None
    ) -> None:
        self._models = models
        self._budget = budget
        self._open = ExitStack()
        if store is None:
            home = self._open.enter_context(TemporaryDirectory(prefix="kyas-"))
            store = self._open.enter_context(Store(Path(home)))
        for model in models:
            self._open.callback(model.close)
        self._dispatcher = Dispatcher(models, store, budget)
        self._open.callback(self._dispatcher.close)

    def offers(self, capability: str) -> bool:
        """Return whether a provider, working or not, has this capability."""
        return bool(self._dispatcher.offering(capability))

    def ask(
        self,
        capability: str,
        *,
        instructions: str,
        text: str,
        schema: Json,
        charge_to: str,
        check: Callable[[Answer], object] | None = None,
    ) -> Answer:
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        return self.chat(capability, messages, schema=schema, charge_to=charge_to, check=check)

    def chat(
        self,
        capability: str,
        messages: Sequence[Json],
        *,
        schema: Json | None = None,
        tools: Sequence[Tool] = (),
        charge_to: str,
        check: Callable[[Answer], object] | None = None,
    ) -> Answer:
        """Ask for one turn of a conversation: data in `schema`, or calls of `tools`.

        Without a schema it must call a tool. Go on with `answer.message` and each call's
        `result`."""

        def read(reply: ProviderReply) -> Answer:
            answer = read_answer(reply, schema, tools)
            if check:
                check(answer)
            return answer

        request = chat_request(messages, schema, tools)
        return self._dispatcher.call(capability, request, read, charge_to)

    def describe(self) -> str:
        models = ", ".join(
            f"{model.config.model} at {model.name} ({', '.join(model.capabilities)})"
            for model in self._models
        )
        kinds = dict.fromkeys(model.config.prices is not None for model in self._models)
        caps = " and ".join(self._budget.describe(priced=priced) for priced in kinds)
        return f"Models: {models}; at most {caps}"

    def close(self) -> None:
        self._open.close()


def build_pool(settings: ProviderSettings, store: Store | None) -> Pool | None:
    """Return the pool, or None if no provider is configured.

    Without a store, its budget, breakers and cache end with it."""
    models = [LanguageModel(name, config) for name, config in configured_models(settings).items()]
    budget = SpendingCap(settings.budget, settings.budget_tokens)
    return Pool(models, budget, store) if models else None
