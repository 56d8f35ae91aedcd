// Each reads the value of an option, or says what is wrong with it.

import { InvalidArgumentError } from "commander";
import { readAmount } from "../ticket/config/amount.ts";

export function positiveInteger(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number above zero.");
}

export function someText(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("It must not be empty.");
}

export function positiveNumber(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("It must be a number above zero.");
}

export function tokenCount(value: string): number {
  if (readAmount(value) >= 1) return readAmount(value);
  throw new InvalidArgumentError("It must be a number above zero, such as 200000 or 200k.");
}
