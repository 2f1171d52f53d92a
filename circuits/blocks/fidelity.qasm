OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate map_state _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_0;
  rx(3.141592653589793) _gate_q_0;
  rz(1.0) _gate_q_0;
  ry(1.5707963267948966) _gate_q_1;
  rx(3.141592653589793) _gate_q_1;
  rz(0.6) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  rz(15.012660556435048) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate map_state_2 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_0;
  rx(3.141592653589793) _gate_q_0;
  rz(-1.2) _gate_q_0;
  ry(1.5707963267948966) _gate_q_1;
  rx(3.141592653589793) _gate_q_1;
  rz(0.4) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  rz(22.01248292505055) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate swap_test _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_3;
  cswap _gate_q_0, _gate_q_2, _gate_q_4;
  h _gate_q_0;
}
gate fidelity _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  map_state _gate_q_1, _gate_q_2;
  map_state_2 _gate_q_3, _gate_q_4;
  swap_test _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
}
qubit[1] test;
qubit[2] a;
qubit[2] b;
fidelity test[0], a[0], a[1], b[0], b[1];
