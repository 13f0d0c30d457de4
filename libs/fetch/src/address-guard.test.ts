import { isPublicAddress } from './address-guard.ts';

test.each([
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1'],
  ...['169.254.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1%eth0'],
  ...['fd00::1', 'fec0::1', '::ffff:7f00:1', '::7f00:1', '64:ff9b::a00:1', '2002:7f00:1::'],
])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '2600::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'])(
  '%s is public',
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);
