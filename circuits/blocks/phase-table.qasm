OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(-2.356194490192345) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate phase_table _gate_q_0, _gate_q_1 {
  s _gate_q_0;
  h _gate_q_0;
  s _gate_q_0;
  multiplexed_ry _gate_q_1, _gate_q_0;
  sx _gate_q_0;
  rz(0.7853981633974483) _gate_q_1;
}
qubit[2] select;
phase_table select[0], select[1];
gphase(5.890486225480862);
