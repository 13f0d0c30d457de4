// Loaded into every thread of the program, so that its writes go through a `PowerSupply`.
import fs from 'node:fs';
import { PowerSupply } from '@cooper/storage/testing';

const root = process.env.POWER_ROOT!;
const { disk } = new PowerSupply(root, process.env.POWER_JOURNAL!);
Object.assign(fs, disk);
