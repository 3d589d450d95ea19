"""The networks of `setcore.vision` in PyTorch, with their losses, and their weights for NumPy."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from setcore.vision import _reader
from setcore.vision._networks import LAYERS

from .examples import UNKNOWN
from .paints import Array


class Network(nn.Module):
    name: str

    def __init__(self) -> None:
        super().__init__()
        self.layers, before = nn.Sequential(), 3
        for channels, stride, dilation in LAYERS[self.name]:
            convolution = nn.Conv2d(before, channels, 3, stride, dilation, dilation, bias=False)
            self.layers.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(True)))
            before = channels
        self.channels = before

    def features(self, pixels: Tensor) -> Tensor:
        return self.layers(pixels.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)

    def fuse(self) -> None:
        """Folds each normalisation into its convolution."""
        for number, (convolution, normalising, relu) in enumerate(self.eval().layers):
            self.layers[number] = nn.Sequential(fuse_conv_bn_eval(convolution, normalising), relu)
        self.requires_grad_()  # which the new biases lack

    def weights(self) -> dict[str, Array]:
        """It must have been fused."""
        return {
            f"{self.name}.{layer}.{part}": tensor.detach().numpy().astype(np.float16)
            for layer, *tensors in self._matrices()
            for part, tensor in zip(("weight", "bias"), tensors)
        }

    def _matrices(self) -> Iterator[tuple[str, Tensor, Tensor]]:
        for number, (convolution, _) in enumerate(self.layers):
            yield (
                str(number),
                convolution.weight.permute(2, 3, 1, 0).flatten(0, 2),
                convolution.bias,
            )
        for name, layer in self.named_children():
            if isinstance(layer, nn.Linear):
                yield name, layer.weight.T, layer.bias


class Finder(Network):
    name = "finder"

    def __init__(self) -> None:
        super().__init__()
        self.out = nn.Linear(self.channels, 8)
        nn.init.constant_(self.out.bias[:1], -3)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.out(self.features(pixels))

    def losses(
        self, pixels: Tensor, heat: Tensor, counts: Tensor, shapes: Tensor
    ) -> dict[str, Tensor]:
        cells, near = self(pixels), heat * (heat > 0.3)
        scores = cells[..., 0]
        # Easy cells, which are nearly all, count for little.
        focus = (scores.sigmoid() - heat).abs() ** 2 * counts
        errors = functional.smooth_l1_loss(cells[..., 1:], shapes, reduction="none", beta=0.05)
        errors = errors * torch.tensor([0.5, 0.5, 2, 2, 3, 0.7, 0.7])
        missed = functional.binary_cross_entropy_with_logits(scores, heat, reduction="none")
        return {
            "heat": 6 * (missed * focus).sum() / (near.sum() + 1),
            "shape": (errors.sum(-1) * near).sum() / (near.sum() + 1),
        }


class Reader(Network):
    name = "reader"

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(
            self.channels * (_reader.CROP[0] // 16) * (_reader.CROP[1] // 16), 128
        )
        self.out = nn.Linear(128, _reader.CORNERS.stop)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.out(self.hidden(self.features(pixels).flatten(1)).relu())

    def losses(
        self, pixels: Tensor, digits: Tensor, state: Tensor, is_sideways: Tensor, corners: Tensor
    ) -> dict[str, Tensor]:
        answers, is_card = self(pixels), state != _reader.NO_CARD
        attributes = answers[:, _reader.ATTRIBUTES].reshape(-1, 3)
        turning = answers[is_card, _reader.IS_SIDEWAYS], is_sideways[is_card].float()
        moving = answers[is_card, _reader.CORNERS], corners[is_card].float().clamp(-4, 4)
        return {
            "digits": 4
            * functional.cross_entropy(attributes, digits.flatten(), ignore_index=UNKNOWN),
            "state": functional.cross_entropy(
                answers[:, _reader.STATE], state, ignore_index=UNKNOWN
            ),
            "sideways": 0.5 * functional.binary_cross_entropy_with_logits(*turning),
            "corners": functional.smooth_l1_loss(*moving, beta=0.2),
        }
