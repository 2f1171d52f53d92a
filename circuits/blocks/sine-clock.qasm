OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7119105680656957) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.570796326794897) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.36548975596819255) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(2.220446049250313e-16) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5299027897489261) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate sine_clock _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_2;
  multiplexed_ry_2 _gate_q_2, _gate_q_1;
  multiplexed_ry_3 _gate_q_1, _gate_q_2, _gate_q_0;
}
qubit[3] state;
sine_clock state[0], state[1], state[2];
