OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate signs _gate_q_0, _gate_q_1 {
  rz(3.141592653589793) _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_1, _gate_q_0;
}
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(-0.886874403719971) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-5.386837198388673) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(-0.5954252372633422) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.5057539559939552) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(-2.6450121491094905) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.8619138715911479) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate eigenbasis _gate_q_0, _gate_q_1 {
  signs _gate_q_0, _gate_q_1;
  multiplexed_ry _gate_q_1, _gate_q_0;
  multiplexed_ry_2 _gate_q_0, _gate_q_1;
  multiplexed_ry_3 _gate_q_1, _gate_q_0;
}
qubit[2] index;
eigenbasis index[0], index[1];
gphase(1.5707963267948966);
